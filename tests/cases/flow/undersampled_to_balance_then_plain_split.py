import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split
from sklearn.utils import resample


def balanced(parcels):
    lost, arrived = parcels[parcels["lost"] == 1], parcels[parcels["lost"] == 0]
    fewer = resample(arrived, replace=False, n_samples=len(lost), random_state=7)
    return pd.concat([lost, fewer])


def main():
    parcels = balanced(pd.read_csv("data/post.csv"))
    y = parcels.pop("lost")
    X_train, X_test, y_train, y_test = train_test_split(parcels, y, random_state=7)
    print(LogisticRegression().fit(X_train, y_train).score(X_test, y_test))


if __name__ == "__main__":
    main()
