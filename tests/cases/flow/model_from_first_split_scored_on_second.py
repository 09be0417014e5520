import pandas as pd
from sklearn.ensemble import RandomForestRegressor
from sklearn.model_selection import train_test_split


class Job:
    def __init__(self, path):
        self.X = pd.read_csv(path)
        self.y = self.X.pop("turbidity")

    def train(self):
        X, _, y, _ = train_test_split(self.X, self.y, test_size=0.2, random_state=1)
        self.model = RandomForestRegressor(random_state=0).fit(X, y)

    def test(self):
        _, X, _, y = train_test_split(self.X, self.y, test_size=0.2, random_state=2)
        return self.model.score(X, y)  # expect: LK202


def main():
    job = Job("data/filters.csv")
    job.train()
    print(job.test())


if __name__ == "__main__":
    main()
