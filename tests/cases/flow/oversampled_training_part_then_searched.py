import pandas as pd
from imblearn.over_sampling import SMOTE
from sklearn.model_selection import GridSearchCV, StratifiedKFold, train_test_split
from sklearn.svm import SVC


class Screening:
    def __init__(self, X, y):
        self.X, self.X_test, self.y, self.y_test = train_test_split(
            X, y, stratify=y, random_state=8
        )

    def balance(self):
        self.X, self.y = SMOTE(random_state=8).fit_resample(self.X, self.y)  # expect: LK104
        return self

    def tune(self):
        folds = StratifiedKFold(5, shuffle=True, random_state=8)
        search = GridSearchCV(SVC(), {"C": [1, 10]}, cv=folds).fit(self.X, self.y)
        return search.score(self.X_test, self.y_test)


if __name__ == "__main__":
    stars = pd.read_csv("data/stars.csv")
    print(Screening(stars.drop(columns="pulsar"), stars["pulsar"]).balance().tune())
