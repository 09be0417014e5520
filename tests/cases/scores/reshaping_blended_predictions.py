"""A test of an array's number of axes picks no model."""

import numpy as np
import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.metrics import r2_score
from sklearn.model_selection import train_test_split

wells = pd.read_csv("wells.csv")
X, y = wells.drop(columns="flow"), wells["flow"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
blend = 0
for month in range(20):
    blend += Ridge().fit(X_train, y_train).predict(X_test)
    if blend.ndim == 1:
        blend = blend.reshape(-1, 1)
print(r2_score(y_test, np.ravel(blend) / 20))
