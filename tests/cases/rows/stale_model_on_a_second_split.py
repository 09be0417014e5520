import pandas as pd
from sklearn.linear_model import LinearRegression
from sklearn.ensemble import RandomForestRegressor
from sklearn.model_selection import train_test_split

df = pd.read_csv('flats.csv')
X, y = df[['Area', 'Year']], df.Rent
X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=0.3, random_state=3)
rf = RandomForestRegressor().fit(X_train, y_train)
print(rf.score(X_test, y_test))
X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=0.2, random_state=11)
lr = LinearRegression().fit(X_train, y_train)
print(lr.score(X_test, y_test))
print(rf.score(X_test, y_test))  # expect: LK202
