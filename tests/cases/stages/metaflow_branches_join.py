import pandas as pd
from metaflow import FlowSpec, step
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split


class Wells(FlowSpec):
    @step
    def start(self):
        self.wells = pd.read_csv("wells.csv")
        self.next(self.fill, self.count)

    @step
    def fill(self):
        self.filled = self.wells.fillna(self.wells.mean())  # expect: LK101
        self.next(self.join)

    @step
    def count(self):
        self.size = len(self.wells)
        self.next(self.join)

    @step
    def join(self, inputs):
        self.train, self.test = train_test_split(inputs.fill.filled, random_state=0)
        self.merge_artifacts(inputs)
        self.next(self.end)

    @step
    def end(self):
        model = Ridge().fit(self.train[["depth"]], self.train["flow"])
        print(model.score(self.test[["depth"]], self.test["flow"]))


if __name__ == "__main__":
    Wells()
