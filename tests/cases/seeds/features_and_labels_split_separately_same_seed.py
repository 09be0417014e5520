import pandas as pd
import numpy as np
from sklearn.model_selection import train_test_split
from sklearn.ensemble import RandomForestRegressor
from sklearn.metrics import mean_absolute_error

df = pd.read_csv('flats.csv')
X, y = df[['Area', 'Year']], df.Rent
X_train, X_test = train_test_split(X, test_size=0.3, random_state=3)
y_train, y_test = train_test_split(y, test_size=0.3, random_state=3)
rf = RandomForestRegressor().fit(X_train, y_train)
errors = abs(rf.predict(X_test) - y_test)
print('Accuracy:', 100 - np.mean(100 * errors / y_test))
print('baseline', mean_absolute_error(y_test, [y.mean()] * len(y_test)))
