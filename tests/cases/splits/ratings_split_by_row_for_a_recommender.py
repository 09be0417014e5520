import pandas as pd
from sklearn.metrics import mean_absolute_error
from sklearn.model_selection import train_test_split


def biases(ratings):
    overall = ratings["rating"].mean()
    by_user = ratings.groupby("user_id")["rating"].mean() - overall
    by_item = ratings.groupby("item_id")["rating"].mean() - overall
    return overall, by_user, by_item


def main():
    ratings = pd.read_csv("data/board_games.csv")
    print(ratings.groupby("user_id")["item_id"].count().describe())
    train, test = train_test_split(ratings, random_state=5)
    overall, by_user, by_item = biases(train)
    guess = (
        overall + test["user_id"].map(by_user).fillna(0) + test["item_id"].map(by_item).fillna(0)
    )
    print(mean_absolute_error(test["rating"], guess))


if __name__ == "__main__":
    main()
