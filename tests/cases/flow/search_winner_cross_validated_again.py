import pandas as pd
from sklearn.model_selection import GridSearchCV, KFold, cross_val_score
from sklearn.tree import DecisionTreeRegressor


class Tuner:
    folds = KFold(5, shuffle=True, random_state=4)

    def winner(self, X, y):
        grid = {"max_depth": [2, 4, 8]}
        search = GridSearchCV(DecisionTreeRegressor(random_state=4), grid, cv=self.folds)
        return search.fit(X, y).best_estimator_

    def report(self, X, y):
        scores = cross_val_score(self.winner(X, y), X, y, cv=self.folds)  # expect: LK204
        print(scores.mean(), scores.std())


if __name__ == "__main__":
    bricks = pd.read_csv("data/bricks.csv")
    Tuner().report(bricks.drop(columns="porosity"), bricks["porosity"])
