import numpy as np
import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

JUDGES = ["first", "second", "third"]


def enrich(dives):
    return dives.assign(
        height=dives["height"].map(lambda metres: min(max(metres, 1), 10)),
        panel=dives[JUDGES].median(axis="columns"),
        spread=dives.apply(lambda row: row[JUDGES].max() - row[JUDGES].min(), axis=1),
        twists=np.minimum(dives["twists"], 4),
        band=pd.cut(dives["age"], bins=[0, 16, 21, 99], labels=False),
    )


def main():
    dives = enrich(pd.read_csv("data/dives.csv"))
    y = dives.pop("audience_vote")
    X_train, X_test, y_train, y_test = train_test_split(dives, y, random_state=5)
    print(Ridge().fit(X_train, y_train).score(X_test, y_test))


if __name__ == "__main__":
    main()
