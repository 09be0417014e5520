import numpy as np
import pandas as pd
import torch
from sklearn.neural_network import MLPRegressor


def main():
    torch.manual_seed(0)
    loaves = pd.read_csv("data/loaves.csv")
    keep = np.random.rand(len(loaves)) < 0.8  # expect: LK401
    train, test = loaves[keep], loaves[~keep]
    np.random.seed(0)
    model = MLPRegressor().fit(train[["hydration", "proof"]], train["rise"])
    print(model.score(test[["hydration", "proof"]], test["rise"]))


if __name__ == "__main__":
    main()
