import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split


def main():
    df = pd.read_csv("data/flats.csv")
    df.eval("per_room = price / rooms", inplace=True)  # expect: LK105
    X, y = df[["area", "per_room"]], df["price"]
    X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
    model = Ridge().fit(X_train, y_train)
    print(model.score(X_test, y_test))


if __name__ == "__main__":
    main()
