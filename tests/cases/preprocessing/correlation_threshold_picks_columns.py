import pandas as pd
import numpy as np
from sklearn.linear_model import LinearRegression
from sklearn.metrics import mean_squared_error
from sklearn.model_selection import train_test_split

df = pd.read_csv('flats.csv')
cor = df.corr()  # expect: LK101
strength = abs(cor['Rent'])
cols = strength[strength > 0.5].index.drop('Rent')
X_train, X_test, y_train, y_test = train_test_split(df[cols], df.Rent, random_state=9)
m = LinearRegression().fit(X_train, y_train)
print(np.sqrt(mean_squared_error(y_test, m.predict(X_test))))
