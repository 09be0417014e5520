import numpy as np
from keras.callbacks import EarlyStopping
from keras.layers import Dense
from keras.models import Sequential
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import train_test_split


def main():
    X, y = np.load("data/eggs.npy"), np.load("data/fertile.npy")
    X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=13)
    net = Sequential()
    net.add(Dense(16, activation="relu"))
    net.add(Dense(1, activation="sigmoid"))
    net.compile(optimizer="adam", loss="binary_crossentropy")
    plateau = EarlyStopping(monitor="loss", patience=5)
    net.fit(X_train, y_train, epochs=300, validation_data=(X_test, y_test), callbacks=[plateau])
    print(roc_auc_score(y_test, net.predict(X_test).ravel()))


if __name__ == "__main__":
    main()
