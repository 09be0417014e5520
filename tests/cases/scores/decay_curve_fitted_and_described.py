import numpy as np
import pandas as pd
import statsmodels.api as sm
from scipy.optimize import curve_fit
from sklearn.metrics import r2_score


def decay(t, start, rate):
    return start * np.exp(-rate * t)


def main():
    foam = pd.read_csv("data/foam.csv")
    params, covariance = curve_fit(decay, foam["seconds"], foam["height"])
    print(params, np.sqrt(np.diag(covariance)))
    print("fit", r2_score(foam["height"], decay(foam["seconds"], *params)))
    print(sm.OLS(np.log(foam["height"]), sm.add_constant(foam["seconds"])).fit().summary())


if __name__ == "__main__":
    main()
