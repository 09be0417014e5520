import pandas as pd
import splitters
from sklearn.linear_model import Ridge
from sklearn.model_selection import cross_val_score


def main():
    visits = pd.read_csv("data/visits.csv")
    print(visits["patient_id"].value_counts().describe())
    X, y = visits[["dose", "weight"]], visits["clearance"]
    folds = splitters.get("people")
    scores = cross_val_score(Ridge(), X, y, groups=visits["patient_id"], cv=folds)
    print(scores.mean(), scores.std())


if __name__ == "__main__":
    main()
