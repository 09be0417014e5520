import pandas as pd
from rollup import per_player
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split


def main():
    accounts = pd.read_csv("data/accounts.csv", index_col="user_id")
    players = per_player(pd.read_csv("data/sessions.csv")).join(accounts["renewed"])
    y = players.pop("renewed")
    X_train, X_test, y_train, y_test = train_test_split(players, y, stratify=y, random_state=4)
    print(LogisticRegression().fit(X_train, y_train).score(X_test, y_test))


if __name__ == "__main__":
    main()
