import pandas as pd
from scipy import sparse, special, stats
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split


def main():
    quarries = pd.read_csv("data/quarries.csv")
    print(stats.skew(quarries["charge"]), stats.pearsonr(quarries["charge"], quarries["vibration"]))
    quarries["charge"] = special.boxcox1p(quarries["charge"], 0.15)
    quarries["distance"] = stats.boxcox(quarries["distance"], lmbda=0.5)
    X = sparse.csr_matrix(quarries[["charge", "distance"]].values)
    X_train, X_test, y_train, y_test = train_test_split(X, quarries["vibration"], random_state=1)
    print(Ridge().fit(X_train, y_train).score(X_test, y_test))


if __name__ == "__main__":
    main()
