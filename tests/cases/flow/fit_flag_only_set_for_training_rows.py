import pandas as pd
from sklearn.linear_model import SGDRegressor
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import StandardScaler


class Preparer:
    def __init__(self):
        self.scaler = StandardScaler()

    def __call__(self, rows, *, fit=False):
        inputs = rows.drop(columns="range_km")
        if fit:
            self.scaler.fit(inputs)
        return self.scaler.transform(inputs), rows["range_km"]


def main():
    train, test = train_test_split(pd.read_csv("data/scooters.csv"), random_state=7)
    prepare = Preparer()
    model = SGDRegressor(random_state=7).fit(*prepare(train, fit=True))
    print(model.score(*prepare(test)))


if __name__ == "__main__":
    main()
