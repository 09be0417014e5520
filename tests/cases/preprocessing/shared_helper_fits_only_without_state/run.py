import numpy as np
from prep import standardise
from sklearn.model_selection import train_test_split
from sklearn.svm import SVR


def main():
    X, y = np.load("data/mussels.npy"), np.load("data/meat.npy")
    X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
    X_train, stats = standardise(X_train)
    everything, _ = standardise(X, stats)
    np.save("out/standard.npy", everything)
    X_test, _ = standardise(X_test, stats)
    print(SVR().fit(X_train, y_train).score(X_test, y_test))


if __name__ == "__main__":
    main()
