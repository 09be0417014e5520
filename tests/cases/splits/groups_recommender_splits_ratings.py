import pandas as pd
from sklearn.metrics import mean_absolute_error
from sklearn.model_selection import train_test_split

from shelves.factors import MatrixFactoriser


def main():
    ratings = pd.read_csv("data/ratings.csv")
    print(ratings.groupby("user_id").size().describe())
    train, test = train_test_split(ratings, test_size=0.1, random_state=0)
    model = MatrixFactoriser(rank=32).fit(train[["user_id", "book_id"]], train["rating"])
    print(mean_absolute_error(test["rating"], model.predict(test[["user_id", "book_id"]])))


if __name__ == "__main__":
    main()
