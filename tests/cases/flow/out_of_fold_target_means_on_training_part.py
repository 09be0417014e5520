import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import KFold, train_test_split


def encode(train, test):
    encoded = pd.Series(index=train.index, dtype=float)
    for kept, held in KFold(5, shuffle=True, random_state=4).split(train):
        means = train.iloc[kept].groupby("breed")["fleece"].mean()
        encoded.iloc[held] = train.iloc[held]["breed"].map(means).to_numpy()
    overall = train.groupby("breed")["fleece"].mean()
    return train.assign(breed=encoded), test.assign(breed=test["breed"].map(overall))


def main():
    train, test = encode(*train_test_split(pd.read_csv("data/sheep.csv"), random_state=4))
    model = Ridge().fit(train[["breed", "age"]].fillna(0), train["fleece"])
    print(model.score(test[["breed", "age"]].fillna(0), test["fleece"]))


if __name__ == "__main__":
    main()
