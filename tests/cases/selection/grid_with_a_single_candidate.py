import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import GridSearchCV, KFold

GRID = {"alpha": [1.0], "fit_intercept": [True]}


def main():
    candles = pd.read_csv("data/candles.csv")
    y = candles.pop("burn_minutes")
    search = GridSearchCV(Ridge(), GRID, cv=KFold(5, shuffle=True, random_state=3))
    search.fit(candles, y)
    print(search.best_score_, search.cv_results_["std_test_score"])


if __name__ == "__main__":
    main()
