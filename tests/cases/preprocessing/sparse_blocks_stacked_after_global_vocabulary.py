import numpy as np
import pandas as pd
from scipy import sparse
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import OneHotEncoder


def main():
    ads = pd.read_csv("data/adverts.csv")
    words = TfidfVectorizer().fit_transform(ads["title"])  # expect: LK101
    kinds = OneHotEncoder().fit_transform(ads[["category"]])
    X = sparse.hstack([words, kinds]).tocsr()
    X_train, X_test, y_train, y_test = train_test_split(X, np.log1p(ads["price"]), random_state=0)
    print(Ridge().fit(X_train, y_train).score(X_test, y_test))


if __name__ == "__main__":
    main()
