import pandas as pd
from sklearn.model_selection import StratifiedKFold, cross_val_score
from sklearn.neighbors import KNeighborsClassifier


def load():
    visits = pd.read_csv("data/visits.csv")
    print(visits["patient_id"].nunique(), "patients")
    return visits.filter(like="marker").to_numpy(), visits["ill"].to_numpy()


def main():
    X, y = load()
    folds = StratifiedKFold(5, shuffle=True, random_state=0)  # measure: LK304 confirmed
    print(f"accuracy {cross_val_score(KNeighborsClassifier(3), X, y, cv=folds).mean():.4f}")


main()
