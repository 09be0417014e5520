import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import scale


def train(arguments):
    kilns = pd.read_csv(arguments.source)
    y = kilns.pop("cracks")
    X = scale(kilns)  # expect: LK101
    X_train, X_test, y_train, y_test = train_test_split(X, y)
    print(Ridge().fit(X_train, y_train).score(X_test, y_test))
