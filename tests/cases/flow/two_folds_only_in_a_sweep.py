import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import KFold, cross_val_score


def stability(model, X, y, counts):
    for count in counts:
        scores = cross_val_score(model, X, y, cv=KFold(count, shuffle=True, random_state=8))
        yield count, scores.mean(), scores.std()


def main():
    ropes = pd.read_csv("data/ropes.csv")
    for line in stability(Ridge(), ropes.drop(columns="load"), ropes["load"], (2, 3, 5, 10)):
        print(*line)


if __name__ == "__main__":
    main()
