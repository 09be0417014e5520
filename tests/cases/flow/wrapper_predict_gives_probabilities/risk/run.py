import pandas as pd
from sklearn.metrics import log_loss, roc_auc_score
from sklearn.model_selection import train_test_split

from .model import RiskModel


def main():
    slopes = pd.read_csv("data/slopes.csv")
    y = slopes.pop("slid")
    X_train, X_test, y_train, y_test = train_test_split(slopes, y, stratify=y, random_state=1)
    y_pred = RiskModel().fit(X_train, y_train).predict(X_test)
    print(roc_auc_score(y_test, y_pred), log_loss(y_test, y_pred))


if __name__ == "__main__":
    main()
