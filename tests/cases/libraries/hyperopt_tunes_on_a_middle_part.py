import hyperopt
import pandas as pd
from sklearn.linear_model import Lasso
from sklearn.model_selection import train_test_split


def tune(X, y):
    X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=2)

    def loss(alpha):
        return -Lasso(alpha=alpha).fit(X_train, y_train).score(X_test, y_test)

    return hyperopt.fmin(loss, hyperopt.hp.loguniform("alpha", -6, 1), hyperopt.tpe.suggest, 50)


def main():
    inks = pd.read_csv("data/inks.csv")
    X, X_final, y, y_final = train_test_split(inks.drop(columns="viscosity"), inks["viscosity"], random_state=1)
    print(Lasso(**tune(X, y)).fit(X, y).score(X_final, y_final))


if __name__ == "__main__":
    main()
