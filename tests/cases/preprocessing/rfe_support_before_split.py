import pandas as pd
import statsmodels.api as sm
from sklearn.linear_model import LogisticRegression
from sklearn.feature_selection import RFE
from sklearn.metrics import accuracy_score
from sklearn.model_selection import train_test_split

df = pd.read_csv('leads.csv')
X, y = df.drop('won', axis=1), df.won
rfe = RFE(LogisticRegression(), 15)
rfe = rfe.fit(X, y.values.ravel())  # expect: LK101
col = X.columns[rfe.support_]
X_train, X_test, y_train, y_test = train_test_split(X[col], y, random_state=100)
res = sm.GLM(y_train, sm.add_constant(X_train), family=sm.families.Binomial()).fit()
p = res.predict(sm.add_constant(X_test))
print(accuracy_score(y_test, p.map(lambda v: 1 if v > 0.5 else 0)))
