import joblib
import pandas as pd
from imblearn.over_sampling import BorderlineSMOTE
from sklearn.metrics import recall_score
from sklearn.model_selection import train_test_split
from xgboost import XGBClassifier


def build(X, y):
    X, y = BorderlineSMOTE(random_state=3).fit_resample(X, y)
    return XGBClassifier(random_state=3).fit(X, y)


def main():
    seals = pd.read_csv("data/seals.csv")
    y = seals.pop("leaked")
    release = build(seals, y)
    joblib.dump(release, "out/seals.joblib")
    X_train, X_test, y_train, y_test = train_test_split(seals, y, stratify=y, random_state=3)
    print(recall_score(y_test, build(X_train, y_train).predict(X_test)))


if __name__ == "__main__":
    main()
