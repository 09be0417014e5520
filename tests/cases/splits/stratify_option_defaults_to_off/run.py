import numpy as np
from lightgbm import LGBMClassifier
from sklearn.metrics import average_precision_score
from splitting import hold_out


def main():
    X, y = np.load("data/bearings.npy"), np.load("data/seized.npy")
    X_train, X_test, y_train, y_test = hold_out(X, y)
    model = LGBMClassifier(class_weight="balanced", random_state=0).fit(X_train, y_train)
    print(average_precision_score(y_test, model.predict_proba(X_test)[:, 1]))


if __name__ == "__main__":
    main()
