import pandas as pd
from sklearn.linear_model import Ridge

STEP = 2


def main():
    dam = pd.read_csv("data/dam.csv", parse_dates=["time"], index_col="time")
    dam["inflow_change"] = dam["inflow"].diff(periods=-STEP)  # expect: LK106
    dam = dam.dropna()
    past, future = dam.loc[:"2021-12-31"], dam.loc["2022-01-01":]
    inputs = ["inflow", "inflow_change"]
    model = Ridge().fit(past[inputs], past["spill"])
    print(model.score(future[inputs], future["spill"]))


if __name__ == "__main__":
    main()
