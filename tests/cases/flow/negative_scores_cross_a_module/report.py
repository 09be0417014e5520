import numpy as np
import pandas as pd
from protocol import run
from sklearn.linear_model import Ridge


def main():
    dams = pd.read_csv("data/dams.csv")
    result = run(Ridge(), dams.drop(columns="seepage"), dams["seepage"])
    rmse = np.sqrt(result["test_mse"])  # expect: LK403
    print(rmse.mean(), rmse.std(), result["test_fit"].min())


if __name__ == "__main__":
    main()
