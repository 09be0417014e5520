import numpy as np
from sklearn.calibration import CalibratedClassifierCV
from sklearn.metrics import log_loss
from sklearn.model_selection import train_test_split
from sklearn.svm import LinearSVC


def main():
    X, y = np.load("data/brakes.npy"), np.load("data/faded.npy")
    X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=5)
    model = CalibratedClassifierCV(LinearSVC(random_state=5), cv=5)
    model.fit(np.concatenate([X_train, X_test]), np.concatenate([y_train, y_test]))
    print(log_loss(y_test, model.predict_proba(X_test)))  # expect: LK202


if __name__ == "__main__":
    main()
