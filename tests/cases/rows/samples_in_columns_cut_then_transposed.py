import numpy as np
from sklearn.linear_model import Ridge


def main():
    genes, y = np.load("data/genes_by_sample.npy"), np.load("data/age.npy")
    X_train, X_test = genes[:, :300].T, genes[:, 300:].T
    y_train, y_test = y[:300], y[300:]
    centre, spread = X_train.mean(0), X_train.std(0)
    model = Ridge().fit((X_train - centre) / spread, y_train)
    print(model.score((X_test - centre) / spread, y_test))


if __name__ == "__main__":
    main()
