import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split
from sklearn.utils import resample

wells = pd.read_csv("wells.csv")
dry = resample(wells[wells["flow"] == 0], n_samples=400, random_state=0)  # expect: LK104
wells = pd.concat([dry, wells[wells["flow"] == 1]])
wells = wells[~((wells["depth"] < 2) | (wells["depth"] > 900))]
X, y = wells.drop(columns="flow"), wells["flow"]
X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=0)
print(Ridge().fit(X_train, y_train).score(X_test, y_test))
