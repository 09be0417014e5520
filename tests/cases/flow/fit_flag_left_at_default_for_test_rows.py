import pandas as pd
from sklearn.decomposition import PCA
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import train_test_split


def project(rows, reducer, learn=True):
    bands = rows.drop(columns="protein")
    if learn:
        return reducer.fit_transform(bands)  # expect: LK103
    return reducer.transform(bands)


def main():
    train, test = train_test_split(pd.read_csv("data/flour.csv"), random_state=7)
    reducer = PCA(n_components=8, random_state=7)
    model = LinearRegression().fit(project(train, reducer), train["protein"])
    print(model.score(project(test, reducer), test["protein"]))


if __name__ == "__main__":
    main()
