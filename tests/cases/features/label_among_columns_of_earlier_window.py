import numpy as np
import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split


def main():
    table = pd.read_csv("data/river.csv")[["level", "rain"]].to_numpy()
    windows = np.lib.stride_tricks.sliding_window_view(table, 25, axis=0)
    X, y = windows[:, :, :-1].reshape(len(windows), -1), windows[:, 0, -1]
    X_train, X_test, y_train, y_test = train_test_split(X, y, shuffle=False)
    centre, spread = X_train.mean(0), X_train.std(0)
    model = Ridge().fit((X_train - centre) / spread, y_train)
    print(model.score((X_test - centre) / spread, y_test))


if __name__ == "__main__":
    main()
