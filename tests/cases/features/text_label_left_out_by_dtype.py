import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split


def main():
    df = pd.read_csv("data/flats.csv")
    df["band"] = df["band"].astype("category")
    X, y = df.select_dtypes("number"), df["band"].cat.codes
    X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=0)
    print(LogisticRegression().fit(X_train, y_train).score(X_test, y_test))


if __name__ == "__main__":
    main()
