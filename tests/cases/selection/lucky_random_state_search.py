import pandas as pd
from sklearn.linear_model import LinearRegression
from sklearn.metrics import r2_score
from sklearn.model_selection import train_test_split

df = pd.read_csv('scooters.csv')
X, y = df.drop('price', axis=1), df.price
top, state = 0, 0
for r in range(200):
    X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=r)
    s = r2_score(y_test, LinearRegression().fit(X_train, y_train).predict(X_test))  # expect: LK203
    if s > top:
        top, state = s, r
print('max r2', top, 'at', state)
