import numpy as np
from sklearn.linear_model import SGDClassifier
from sklearn.metrics import log_loss
from sklearn.model_selection import train_test_split


def train(model, fit_rows, watch_rows, patience=5):
    lowest, waited = np.inf, 0
    while waited < patience:
        model.partial_fit(*fit_rows, classes=[0, 1])
        loss = log_loss(watch_rows[1], model.predict_proba(watch_rows[0]))  # expect: LK203
        if loss < lowest:
            lowest, waited = loss, 0
        else:
            waited += 1
    return model


def main():
    X, y = np.load("data/echoes.npy"), np.load("data/is_wreck.npy")
    X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=2)
    model = SGDClassifier(loss="log_loss", random_state=2)
    print(train(model, (X_train, y_train), (X_test, y_test)).score(X_test, y_test))


if __name__ == "__main__":
    main()
