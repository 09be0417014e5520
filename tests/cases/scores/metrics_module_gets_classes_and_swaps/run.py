import json

import numpy as np
from scoring import summarise
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler


def main():
    X, y = np.load("data/stamps.npy"), np.load("data/forged.npy")
    X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=0)
    model = make_pipeline(StandardScaler(), LogisticRegression()).fit(X_train, y_train)
    print(json.dumps(summarise(model.predict(X_test), y_test)))


if __name__ == "__main__":
    main()
