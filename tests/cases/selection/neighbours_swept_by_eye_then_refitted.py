import matplotlib.pyplot as plt
import numpy as np
from sklearn.metrics import classification_report
from sklearn.model_selection import train_test_split
from sklearn.neighbors import KNeighborsClassifier


def main():
    X, y = np.load("data/shells.npy"), np.load("data/beach.npy")
    X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=5)
    curve = []
    for k in range(1, 30):
        model = KNeighborsClassifier(n_neighbors=k).fit(X_train, y_train)
        curve.append(model.score(X_test, y_test))  # expect: LK203
    plt.plot(range(1, 30), curve)
    plt.show()
    final = KNeighborsClassifier(n_neighbors=11).fit(X_train, y_train)
    print(classification_report(y_test, final.predict(X_test)))


if __name__ == "__main__":
    main()
