import pandas as pd
from sklearn.model_selection import train_test_split
from sklearn.tree import DecisionTreeClassifier

INPUTS = ["doors", "seats"]


def main():
    vans = pd.read_csv("data/vans.csv")
    train, test = train_test_split(vans, stratify=vans["segment"], random_state=6)
    for part in [train, test]:
        for column in INPUTS:
            part[column] = part[column].fillna(part[column].mode()[0])
    tree = DecisionTreeClassifier(random_state=6).fit(train[INPUTS], train["segment"])
    print(tree.score(test[INPUTS], test["segment"]))


if __name__ == "__main__":
    main()
