import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

sales = pd.read_csv("sales.csv")


def evaluate():
    X, y = sales.drop(columns="revenue"), sales["revenue"]
    X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
    print(Ridge().fit(X_train, y_train).score(X_test, y_test))


def add_margin():
    sales["margin"] = sales["revenue"] - sales["cost"]
