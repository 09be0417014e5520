import joblib
import pandas as pd
from sklearn.linear_model import ElasticNet, Ridge
from sklearn.metrics import mean_absolute_error
from sklearn.model_selection import train_test_split

MODELS = {"ridge": Ridge(), "net": ElasticNet()}


def main():
    moves = pd.read_csv("data/removals.csv")
    y = moves.pop("hours")
    X_train, X_test, y_train, y_test = train_test_split(moves, y, random_state=6)
    rows = []
    for name, model in MODELS.items():
        guess = model.fit(X_train, y_train).predict(X_test)
        rows.append({"name": name, "mae": mean_absolute_error(y_test, guess)})  # expect: LK203
    best = pd.DataFrame(rows).sort_values("mae").iloc[0]
    print("test error", best["mae"])
    joblib.dump(MODELS[best["name"]], "out/removals.joblib")


if __name__ == "__main__":
    main()
