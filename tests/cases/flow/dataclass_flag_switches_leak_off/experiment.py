import numpy as np
from sklearn.decomposition import PCA
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split
from sklearn.pipeline import make_pipeline


def run(config):
    X, y = np.load("data/violins.npy"), np.load("data/brightness.npy")
    model = Ridge()
    if config.reduce_first:
        X = PCA(10).fit_transform(X)
    else:
        model = make_pipeline(PCA(10), model)
    X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=config.seed)
    return model.fit(X_train, y_train).score(X_test, y_test)
