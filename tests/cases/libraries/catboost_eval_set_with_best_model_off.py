import pandas as pd
from catboost import CatBoostClassifier
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import train_test_split


def main():
    rescues = pd.read_csv("data/rescues.csv")
    X, y = rescues.drop(columns="adopted"), rescues["adopted"]
    X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=6)
    model = CatBoostClassifier(iterations=400, use_best_model=False, random_seed=6)
    model.fit(X_train, y_train, cat_features=["breed"], eval_set=(X_test, y_test))
    chances = model.predict(X_test, prediction_type="Probability")[:, 1]
    print(roc_auc_score(y_test, chances))


if __name__ == "__main__":
    main()
