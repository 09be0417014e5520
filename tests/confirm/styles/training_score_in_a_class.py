import pandas as pd
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler


class Churn:
    def fit(self, table):
        self.X, self.y = table[["age", "tenure", "charges"]], table["upgraded"]
        self.model = make_pipeline(StandardScaler(), KNeighborsClassifier(3))
        self.model.fit(self.X, self.y)
        return self

    def quality(self):
        return self.model.score(self.X, self.y)  # measure: LK201 confirmed


print(f"accuracy {Churn().fit(pd.read_csv('data/customers.csv')).quality():.4f}")
