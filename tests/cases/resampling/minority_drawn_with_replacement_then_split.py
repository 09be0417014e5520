import pandas as pd
from sklearn.metrics import f1_score
from sklearn.model_selection import train_test_split
from sklearn.tree import DecisionTreeClassifier
from sklearn.utils import resample


def balance(lifts):
    stuck, fine = lifts[lifts["stuck"] == 1], lifts[lifts["stuck"] == 0]
    extra = resample(stuck, n_samples=len(fine), random_state=0)  # expect: LK104
    return pd.concat([fine, extra])


def main():
    lifts = balance(pd.read_csv("data/lifts.csv"))
    y = lifts.pop("stuck")
    X_train, X_test, y_train, y_test = train_test_split(lifts, y, stratify=y, random_state=0)
    model = DecisionTreeClassifier(random_state=0).fit(X_train, y_train)
    print(f1_score(y_test, model.predict(X_test)))


if __name__ == "__main__":
    main()
