import numpy as np
from sklearn.linear_model import Ridge
from sklearn.preprocessing import StandardScaler
from sklearn.metrics import r2_score
from sklearn.model_selection import train_test_split


def main():
    X = np.load("data/spectra.npy")
    y = np.load("data/moisture.npy")
    X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
    scaler = StandardScaler()
    for part in (X_train, X_test):
        scaler.partial_fit(part)  # expect: LK101
    model = Ridge().fit(scaler.transform(X_train), y_train)
    print(r2_score(model.predict(scaler.transform(X_test)), y_test))  # expect: LK405


if __name__ == "__main__":
    main()
