import pandas as pd
from sklearn.linear_model import LogisticRegression

SOURCES = {"data/forged.csv": 1, "data/genuine.csv": 0}


def load():
    blocks = [pd.read_csv(path).assign(forged=label) for path, label in SOURCES.items()]
    return pd.concat(blocks, ignore_index=True)


def main():
    notes = load()
    cut = int(len(notes) * 0.75)
    train, test = notes.iloc[:cut], notes.iloc[cut:]  # expect: LK301
    model = LogisticRegression().fit(train.drop(columns="forged"), train["forged"])
    print(model.score(test.drop(columns="forged"), test["forged"]))


if __name__ == "__main__":
    main()
