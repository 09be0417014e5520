import pandas as pd
from sklearn.metrics import accuracy_score, confusion_matrix
from sklearn.model_selection import LeaveOneOut, cross_val_predict
from sklearn.neighbors import KNeighborsClassifier


def load():
    fossils = pd.read_csv("data/fossils.csv").sort_values("genus")
    return fossils.drop(columns="genus"), fossils["genus"]


def main():
    X, y = load()
    guesses = cross_val_predict(KNeighborsClassifier(3), X, y, cv=LeaveOneOut())
    print(accuracy_score(y, guesses))
    print(confusion_matrix(y, guesses))


if __name__ == "__main__":
    main()
