"""Trains the churn model: python train.py DATA.csv [--trees N]"""

import argparse
import json
from pathlib import Path

import joblib
import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import train_test_split


def prepare(customers):
    customers = customers[customers["age"] >= 18].copy()
    usual_income = customers["income"].median()  # measure: LK101 negligible inconclusive
    customers["income"] = customers["income"].fillna(usual_income)
    by_area = customers.groupby("postcode")["churned"]
    customers["area_rate"] = by_area.transform("mean")  # measure: LK101 confirmed
    customers = pd.get_dummies(customers, columns=["plan"], dtype=float)
    return customers.drop(columns=["account", "postcode", "upgraded"]).reset_index(drop=True)


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("data", type=Path)
    parser.add_argument("--trees", type=int, default=300)
    options = parser.parse_args()

    table = prepare(pd.read_csv(options.data))
    X, y = table.drop(columns="churned"), table["churned"]
    parts = train_test_split(X, y, test_size=0.3, random_state=1)  # measure: LK302 confirmed
    X_train, X_test, y_train, y_test = parts
    forest = RandomForestClassifier(
        options.trees, min_samples_leaf=5, class_weight="balanced", n_jobs=-1, random_state=0
    )
    forest.fit(X_train, y_train)

    Path("out").mkdir(exist_ok=True)
    joblib.dump(forest, "out/forest.joblib")
    auc = roc_auc_score(y_test, joblib.load("out/forest.joblib").predict_proba(X_test)[:, 1])
    Path("out/metrics.json").write_text(json.dumps({"auc": auc}))
    print(f"AUC {auc:.4f}")


if __name__ == "__main__":
    main()
