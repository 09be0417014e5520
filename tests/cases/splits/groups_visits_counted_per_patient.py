import pandas as pd
from sklearn.ensemble import RandomForestRegressor
from sklearn.model_selection import KFold, cross_val_score


def main():
    visits = pd.read_csv("data/eye_visits.csv")
    print("visits a patient", visits.groupby("patient_id").size().mean())
    X, y = visits[["pressure", "thickness", "age"]], visits["field_loss"]
    folds = KFold(5, shuffle=True, random_state=0)  # expect: LK304
    scores = cross_val_score(RandomForestRegressor(random_state=0), X, y, cv=folds)
    print(scores.mean(), scores.std())


if __name__ == "__main__":
    main()
