import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split


def main():
    pianos = pd.read_csv("data/pianos.csv")
    usual = pianos.groupby("style")["width"].mean().to_dict()  # expect: LK101

    def width_of(row):
        if pd.isna(row["width"]):
            return usual[row["style"]]
        return row["width"]

    pianos["width"] = pianos.apply(width_of, axis=1)
    train, test = train_test_split(pianos, random_state=5)
    model = Ridge().fit(train[["width", "age"]], train["value"])
    print(model.score(test[["width", "age"]], test["value"]))


if __name__ == "__main__":
    main()
