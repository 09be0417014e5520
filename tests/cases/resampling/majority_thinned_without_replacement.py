import pandas as pd
from sklearn.metrics import f1_score
from sklearn.model_selection import train_test_split
from sklearn.tree import DecisionTreeClassifier
from sklearn.utils import resample


def balance(pipes):
    burst, sound = pipes[pipes["burst"] == 1], pipes[pipes["burst"] == 0]
    fewer = resample(sound, replace=False, n_samples=len(burst), random_state=0)
    return pd.concat([burst, fewer])


def main():
    pipes = balance(pd.read_csv("data/pipes.csv"))
    y = pipes.pop("burst")
    X_train, X_test, y_train, y_test = train_test_split(pipes, y, stratify=y, random_state=0)
    model = DecisionTreeClassifier(random_state=0).fit(X_train, y_train)
    print(f1_score(y_test, model.predict(X_test)))


if __name__ == "__main__":
    main()
