import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

wells = pd.read_csv("wells.csv")
usual = wells["depth"].mean()  # expect: LK101
wells["depth"] = wells["depth"].map(lambda depth: usual if depth == 0 else depth)
X, y = wells.drop(columns="flow"), wells["flow"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
print(Ridge().fit(X_train, y_train).score(X_test, y_test))
