import pandas as pd
from sklearn.linear_model import Ridge

INPUTS = ["height", "girth"]


def main():
    train = pd.read_csv("data/timber_train.csv").assign(origin="train")
    test = pd.read_csv("data/timber_test.csv").assign(origin="test")
    both = pd.concat([train, test], ignore_index=True)
    by_species = both.groupby("species")["girth"]
    both["girth"] = by_species.transform(lambda s: s.fillna(s.mean()))  # expect: LK101
    train, test = both.query("origin == 'train'"), both.query("origin == 'test'")
    model = Ridge().fit(train[INPUTS], train["volume"])
    print(model.score(test[INPUTS], test["volume"]))


if __name__ == "__main__":
    main()
