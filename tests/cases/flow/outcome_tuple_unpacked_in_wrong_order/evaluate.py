import pandas as pd
from outcome import collect
from sklearn.linear_model import Ridge
from sklearn.metrics import mean_absolute_error, r2_score
from sklearn.model_selection import train_test_split


def main():
    hides = pd.read_csv("data/leather.csv")
    y = hides.pop("stretch")
    X_train, X_test, y_train, y_test = train_test_split(hides, y, random_state=2)
    outcome = collect(Ridge().fit(X_train, y_train), X_test, y_test)
    print(mean_absolute_error(*outcome))
    print(r2_score(*outcome))  # expect: LK405


if __name__ == "__main__":
    main()
