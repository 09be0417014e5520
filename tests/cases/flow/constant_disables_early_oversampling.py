import pandas as pd
from imblearn.over_sampling import SMOTE
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split

BALANCE_AT = "training"


def main():
    valves = pd.read_csv("data/valves.csv")
    X, y = valves.drop(columns="stuck"), valves["stuck"]
    sampler = SMOTE(random_state=1)
    if BALANCE_AT == "source":
        X, y = sampler.fit_resample(X, y)
    X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=1)
    if BALANCE_AT == "training":
        X_train, y_train = sampler.fit_resample(X_train, y_train)
    print(LogisticRegression().fit(X_train, y_train).score(X_test, y_test))


if __name__ == "__main__":
    main()
