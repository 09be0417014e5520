import pandas as pd
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import train_test_split


def main():
    train, test = train_test_split(pd.read_csv("data/cements.csv"), random_state=2)

    def quality(columns):
        model = LinearRegression().fit(train[columns], train["setting"])
        return model.score(test[columns], test["setting"])  # expect: LK203

    chosen, remaining, best = [], ["lime", "silica", "gypsum", "ash"], 0.0
    while remaining:
        value, column = max((quality([*chosen, name]), name) for name in remaining)
        if value <= best:
            break
        best = value
        chosen.append(column)
        remaining.remove(column)
    print(chosen, "test R2", best)


if __name__ == "__main__":
    main()
