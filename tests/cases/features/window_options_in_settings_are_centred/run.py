from features import build
from settings import CUTOFF
from sklearn.linear_model import Ridge


def main():
    air = build("data/air.csv")
    early = air["hour"] < CUTOFF
    model = Ridge().fit(air.loc[early, ["traffic_level"]], air.loc[early, "soot"])
    print(model.score(air.loc[~early, ["traffic_level"]], air.loc[~early, "soot"]))


if __name__ == "__main__":
    main()
