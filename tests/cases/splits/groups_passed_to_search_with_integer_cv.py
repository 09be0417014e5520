import pandas as pd
from sklearn.model_selection import GridSearchCV
from sklearn.svm import SVC


def main():
    barks = pd.read_csv("data/barks.csv")
    dogs, y = barks.pop("dog"), barks.pop("context")
    search = GridSearchCV(SVC(), {"gamma": [0.01, 0.1, 1]}, cv=5)  # expect: LK304
    search.fit(barks, y, groups=dogs)
    print(search.best_params_)


if __name__ == "__main__":
    main()
