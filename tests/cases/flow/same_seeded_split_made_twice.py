import pandas as pd
from sklearn.ensemble import RandomForestRegressor
from sklearn.model_selection import train_test_split


class Job:
    def __init__(self, path):
        self.X = pd.read_csv(path)
        self.y = self.X.pop("lumens")

    @property
    def parts(self):
        return train_test_split(self.X, self.y, test_size=0.2, random_state=1)

    def train(self):
        X, _, y, _ = self.parts
        return RandomForestRegressor(random_state=0).fit(X, y)

    def test(self, model):
        _, X, _, y = self.parts
        return model.score(X, y)


if __name__ == "__main__":
    job = Job("data/lamps.csv")
    print(job.test(job.train()))
