import pandas as pd
from sklearn.linear_model import Ridge


def main():
    meter = pd.read_csv("data/greenhouse.csv")
    meter.index = pd.to_datetime(meter.pop("time"))
    days = meter.resample("D").mean()
    train = days.sample(frac=0.75, random_state=0)  # expect: LK303
    test = days.drop(train.index)
    model = Ridge().fit(train[["sun", "vents"]], train["warmth"])
    print(model.score(test[["sun", "vents"]], test["warmth"]))


if __name__ == "__main__":
    main()
