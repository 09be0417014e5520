import matplotlib.pyplot as plt
import pandas as pd
import xgboost as xgb
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import train_test_split


def main():
    calls = pd.read_csv("data/calls.csv")
    X, y = calls.drop(columns="escalated"), calls["escalated"]
    X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=5)
    model = xgb.XGBClassifier(n_estimators=200, early_stopping_rounds=None, random_state=5)
    model.fit(X_train, y_train, eval_set=[(X_test, y_test)], verbose=False)
    plt.plot(model.evals_result()["validation_0"]["logloss"])
    print(roc_auc_score(y_test, model.predict_proba(X_test)[:, 1]))


if __name__ == "__main__":
    main()
