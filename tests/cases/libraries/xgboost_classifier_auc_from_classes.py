import pandas as pd
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import train_test_split
from xgboost.sklearn import XGBClassifier


def main():
    grafts = pd.read_csv("data/grafts.csv")
    X, y = grafts.drop(columns="took"), grafts["took"]
    X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=9)
    model = XGBClassifier(scale_pos_weight=1, random_state=9).fit(X_train, y_train)
    verdicts = model.predict(X_test)
    print("auc", roc_auc_score(y_test, verdicts))  # expect: LK404


if __name__ == "__main__":
    main()
