import pandas as pd
from category_encoders.count import CountEncoder
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split


def main():
    bags = pd.read_csv("data/bags.csv")
    X, y = bags[["origin", "carrier", "gate"]], bags["mislaid"]
    X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=0)
    counts = CountEncoder(normalize=True)
    model = LogisticRegression().fit(counts.fit_transform(X_train), y_train)
    encoded = counts.fit_transform(X_test)  # expect: LK103
    print(model.score(encoded, y_test))


if __name__ == "__main__":
    main()
