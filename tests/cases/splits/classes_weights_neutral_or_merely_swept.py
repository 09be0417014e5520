import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GridSearchCV, train_test_split
from xgboost import XGBClassifier


def main():
    kicks = pd.read_csv("data/kicks.csv")
    X, y = kicks.drop(columns="converted"), kicks["converted"]
    X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=2)  # expect-note: LK302
    search = GridSearchCV(LogisticRegression(), {"class_weight": [None, "balanced"]}, cv=5)
    even = LogisticRegression(class_weight={0: 1, 1: 1})
    boosted = XGBClassifier(scale_pos_weight=1.0, random_state=2)
    for model in (search, even, boosted):
        print(model.fit(X_train, y_train).score(X_test, y_test))


if __name__ == "__main__":
    main()
