import pandas as pd
import statsmodels.api as sm
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

wells = pd.read_csv("wells.csv")
X, y = wells.drop(columns="flow"), wells["flow"]
kept = list(X.columns)
while len(kept) > 3:
    chances = sm.OLS(y, X[kept]).fit().pvalues  # expect: LK101
    kept.remove(chances.idxmax())
X = X[kept]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
print(Ridge().fit(X_train, y_train).score(X_test, y_test))
