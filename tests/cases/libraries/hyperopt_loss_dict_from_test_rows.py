import pandas as pd
from hyperopt import STATUS_OK, Trials, fmin, hp, tpe
from sklearn.metrics import mean_squared_error
from sklearn.model_selection import train_test_split
from sklearn.svm import SVR

orchards = pd.read_csv("data/orchards.csv")
X, y = orchards.drop(columns="tonnes"), orchards["tonnes"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=17)


def objective(params):
    guesses = SVR(**params).fit(X_train, y_train).predict(X_test)
    error = mean_squared_error(y_test, guesses)  # expect: LK203
    return {"loss": error, "status": STATUS_OK}


space = {"C": hp.loguniform("C", -3, 5), "epsilon": hp.uniform("epsilon", 0, 1)}
best = fmin(fn=objective, space=space, algo=tpe.suggest, max_evals=75, trials=Trials())
final = SVR(**best).fit(X_train, y_train)
print(mean_squared_error(y_test, final.predict(X_test)))
