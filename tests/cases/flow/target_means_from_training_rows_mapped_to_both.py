import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.metrics import mean_absolute_error
from sklearn.model_selection import train_test_split

INPUTS = ["years", "trade_level"]


def main():
    jobs = pd.read_csv("data/vacancies.csv")
    train, test = (part.copy() for part in train_test_split(jobs, random_state=6))
    levels = train.groupby("trade")["salary"].mean()
    fallback = train["salary"].mean()
    for part in (train, test):
        part["trade_level"] = part["trade"].map(levels).fillna(fallback)
    model = Ridge().fit(train[INPUTS], train["salary"])
    print(mean_absolute_error(test["salary"], model.predict(test[INPUTS])))


if __name__ == "__main__":
    main()
