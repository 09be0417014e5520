import pandas as pd
from sklearn.linear_model import Ridge


def main():
    df = pd.read_csv("data/harvests.csv")
    previous = df[["farm", "year", "crop"]].assign(year=df["year"] + 1).rename(columns={"crop": "crop_before"})
    df = df.merge(previous, on=["farm", "year"])
    train, test = df[df["year"] < 2020], df[df["year"] >= 2020]
    model = Ridge().fit(train[["rain", "crop_before"]], train["crop"])
    print(model.score(test[["rain", "crop_before"]], test["crop"]))


if __name__ == "__main__":
    main()
