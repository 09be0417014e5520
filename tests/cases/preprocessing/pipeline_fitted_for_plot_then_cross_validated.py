import pandas as pd
import matplotlib.pyplot as plt
from sklearn.model_selection import cross_val_predict
from sklearn.preprocessing import StandardScaler, PolynomialFeatures
from sklearn.linear_model import LinearRegression
from sklearn.pipeline import make_pipeline
from sklearn.metrics import r2_score

df = pd.read_csv('boilers.csv')
X, y = df[['SIZE']], df.SMOKE
pipe = make_pipeline(StandardScaler(), PolynomialFeatures(2), LinearRegression())
pipe.fit(X, y)
plt.plot(X, pipe.predict(X))
print(pipe.score(X, y))
print(r2_score(y, cross_val_predict(pipe, X, y, cv=4)))
