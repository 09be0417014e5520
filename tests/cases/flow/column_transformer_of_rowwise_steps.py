import numpy as np
import pandas as pd
from sklearn.compose import make_column_transformer
from sklearn.feature_extraction.text import HashingVectorizer
from sklearn.impute import SimpleImputer
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import FunctionTransformer, OneHotEncoder


def main():
    adverts = pd.read_csv("data/bicycles.csv")
    columns = make_column_transformer(
        (OneHotEncoder(), ["frame"]),
        (HashingVectorizer(n_features=256), "title"),
        (SimpleImputer(strategy="constant", fill_value=0), ["gears"]),
        (FunctionTransformer(np.log1p), ["age"]),
    )
    X, y = columns.fit_transform(adverts), adverts["asking"]
    X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=1)
    print(Ridge().fit(X_train, y_train).score(X_test, y_test))


if __name__ == "__main__":
    main()
