import numpy as np
from network import get_network
from sklearn.model_selection import KFold


def main():
    X, y = np.load("data/domes.npy"), np.load("data/echo.npy")
    losses = []
    for fit, out in KFold(5, shuffle=True, random_state=0).split(X):
        model = get_network()
        model.fit(X[fit], y[fit], epochs=10)
        losses.append(model.evaluate(X[out], y[out]))  # expect: LK202
    print(np.mean(losses), np.std(losses))


if __name__ == "__main__":
    main()
