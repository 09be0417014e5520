import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split
from survey import OTHERS

wells = pd.read_csv("wells.csv")
wells["area"] = wells["width"] ** 2
wells["volume"] = wells["area"] * wells["depth"]
wells["slope"] = wells["depth"] / wells["width"]
wells["age"] = wells["years"].fillna(wells["years"].mean())
wells = wells[["flow", "area", "volume", "slope", *OTHERS]]
X, y = wells.drop(columns="flow"), wells["flow"]
X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=0)
print(Ridge().fit(X_train, y_train).score(X_test, y_test))
