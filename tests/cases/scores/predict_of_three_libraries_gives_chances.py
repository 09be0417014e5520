import keras
import lightgbm as lgb
import numpy as np
import statsmodels.api as sm
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import train_test_split


def main():
    X, y = np.load("data/seedlings.npy"), np.load("data/survived.npy")
    X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=1)
    net = keras.Sequential([keras.layers.Dense(1, activation="sigmoid")])
    net.compile("adam", "binary_crossentropy")
    net.fit(X_train, y_train, epochs=5)
    booster = lgb.train({"objective": "binary"}, lgb.Dataset(X_train, y_train))
    logit = sm.Logit(y_train, X_train).fit()
    for model in (net, booster, logit):
        print(roc_auc_score(y_test, model.predict(X_test)))


if __name__ == "__main__":
    main()
