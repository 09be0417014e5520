import pandas as pd
from sklearn.impute import SimpleImputer
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split


class Study:
    label = "target"

    def clean(self, inputs):
        return inputs

    def run(self, table):
        X = self.clean(table.drop(columns=self.label))
        X_a, X_b, y_a, y_b = train_test_split(X, table[self.label], random_state=8)
        return Ridge().fit(X_a, y_a).score(X_b, y_b)


class SoilStudy(Study):
    label = "carbon"

    def clean(self, inputs):
        inputs = super().clean(inputs)
        return SimpleImputer(strategy="median").fit_transform(inputs)  # expect: LK101


if __name__ == "__main__":
    print(SoilStudy().run(pd.read_csv("data/soil.csv")))
