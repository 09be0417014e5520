import numpy as np
from sklearn.ensemble import RandomForestRegressor
from sklearn.metrics import get_scorer
from sklearn.model_selection import train_test_split


def main():
    X = np.load("data/spectra.npy")
    y = np.load("data/moisture.npy")
    X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
    scorer = get_scorer("r2")
    model = RandomForestRegressor(random_state=0).fit(X_train, y_train)
    print(scorer(model, X_train, y_train))  # expect: LK201


if __name__ == "__main__":
    main()
