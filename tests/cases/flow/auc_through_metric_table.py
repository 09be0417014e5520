import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import accuracy_score, roc_auc_score
from sklearn.model_selection import train_test_split

METRICS = {
    "accuracy": lambda truth, guess: accuracy_score(truth, guess),
    "auc": lambda truth, guess: roc_auc_score(truth, guess),  # expect: LK404
}


def main():
    bids = pd.read_csv("data/bids.csv")
    won = bids.pop("won")
    X_train, X_test, y_train, y_test = train_test_split(bids, won, stratify=won, random_state=0)
    guess = LogisticRegression().fit(X_train, y_train).predict(X_test)
    print({name: metric(y_test, guess) for name, metric in METRICS.items()})


if __name__ == "__main__":
    main()
