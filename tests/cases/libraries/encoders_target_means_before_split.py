import category_encoders as ce
import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split


def main():
    cabins = pd.read_csv("data/cabins.csv")
    encoder = ce.TargetEncoder(cols=["valley"], smoothing=5)
    cabins["valley"] = encoder.fit_transform(cabins["valley"], cabins["nightly"])  # expect: LK101
    X, y = cabins.drop(columns="nightly"), cabins["nightly"]
    X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
    print(Ridge().fit(X_train, y_train).score(X_test, y_test))


if __name__ == "__main__":
    main()
