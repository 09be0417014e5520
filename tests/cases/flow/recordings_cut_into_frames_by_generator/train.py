import pandas as pd
from audio.frames import frames
from sklearn.model_selection import train_test_split
from sklearn.svm import SVC


def main():
    X = pd.DataFrame(frames("data/recordings.csv"))
    y = X.pop("whale")
    X_a, X_b, y_a, y_b = train_test_split(X, y, stratify=y, random_state=2)  # expect: LK304
    print(SVC().fit(X_a, y_a).score(X_b, y_b))


if __name__ == "__main__":
    main()
