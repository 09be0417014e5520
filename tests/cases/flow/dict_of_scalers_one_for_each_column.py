import pandas as pd
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import MinMaxScaler
from sklearn.svm import SVR

INPUTS = ["bore", "stroke", "boost"]


def main():
    engines = pd.read_csv("data/engines.csv")
    train, test = train_test_split(engines, random_state=3)
    scalers = {}
    for part in (train, test):
        for column in INPUTS:
            if column not in scalers:
                scalers[column] = MinMaxScaler().fit(part[[column]])
            part[column] = scalers[column].transform(part[[column]])
    print(SVR().fit(train[INPUTS], train["torque"]).score(test[INPUTS], test["torque"]))


if __name__ == "__main__":
    main()
