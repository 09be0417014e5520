import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.preprocessing import LabelEncoder

CATEGORIES = ["cap_shape", "odour", "habitat"]


def encode(parts):
    for part in parts:
        for column in CATEGORIES:
            part[column] = LabelEncoder().fit_transform(part[column])  # expect: LK103


def main():
    train, test = pd.read_csv("data/fungi/train.csv"), pd.read_csv("data/fungi/test.csv")
    encode([train, test])
    model = RandomForestClassifier(random_state=0).fit(train[CATEGORIES], train["edible"])
    print(model.score(test[CATEGORIES], test["edible"]))


if __name__ == "__main__":
    main()
