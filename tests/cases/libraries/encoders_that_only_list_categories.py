import pandas as pd
from category_encoders import BinaryEncoder, HashingEncoder, OneHotEncoder
from sklearn.ensemble import RandomForestRegressor
from sklearn.model_selection import train_test_split


def encode(stamps):
    stamps = OneHotEncoder(cols=["condition"]).fit_transform(stamps)
    stamps = BinaryEncoder(cols=["country"]).fit_transform(stamps)
    return HashingEncoder(cols=["engraver"], n_components=8).fit_transform(stamps)


def main():
    stamps = pd.read_csv("data/stamps.csv")
    y = stamps.pop("hammer_price")
    X_train, X_test, y_train, y_test = train_test_split(encode(stamps), y, random_state=3)
    print(RandomForestRegressor(random_state=3).fit(X_train, y_train).score(X_test, y_test))


if __name__ == "__main__":
    main()
