import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split


def gather():
    genuine = pd.read_csv("data/genuine_notes.csv").assign(forged=0)
    copies = pd.read_csv("data/forged_notes.csv").assign(forged=1)
    return pd.concat([genuine, copies], ignore_index=True)


def main():
    notes = gather()
    y = notes.pop("forged")
    X_train, X_test, y_train, y_test = train_test_split(notes, y, shuffle=False)  # expect: LK301
    print(LogisticRegression().fit(X_train, y_train).score(X_test, y_test))


if __name__ == "__main__":
    main()
