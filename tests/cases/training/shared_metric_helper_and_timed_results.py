import numpy as np
from sklearn.model_selection import train_test_split
import time
import pandas as pd
from sklearn.linear_model import Lasso, Ridge

X, y = np.load("songs.npy"), np.load("pitch.npy")
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)


def error(truth, guess):
    return np.abs(truth - guess).mean()


records = []
for model in (Ridge(), Lasso()):
    model.fit(X_train, y_train)
    print(error(y_train, model.predict(X_train)))
    missed = error(y_test, model.predict(X_test))  # expect: LK203
    records.append({"error": missed, "finished": time.time()})
print(pd.DataFrame(records).sort_values("error").iloc[0])
