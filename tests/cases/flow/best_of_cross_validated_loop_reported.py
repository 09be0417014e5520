import pandas as pd
from sklearn.model_selection import KFold, cross_val_score
from sklearn.neighbors import KNeighborsRegressor


def main():
    wells = pd.read_csv("data/wells.csv")
    X, y = wells.drop(columns="flow"), wells["flow"]
    folds = KFold(5, shuffle=True, random_state=7)
    means = {}
    for k in (3, 5, 9, 15):
        means[k] = cross_val_score(KNeighborsRegressor(k), X, y, cv=folds).mean()
    print("expected R2", max(means.values()))  # expect: LK204


if __name__ == "__main__":
    main()
