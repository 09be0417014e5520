import pandas as pd
from sklearn.linear_model import LinearRegression
from sklearn.ensemble import RandomForestRegressor
from sklearn.metrics import r2_score
from sklearn.model_selection import train_test_split

df = pd.read_csv('flats.csv')
X_train, X_test, y_train, y_test = train_test_split(df[['Area', 'Year']], df.Rent, random_state=3)
lr = LinearRegression().fit(X_train, y_train)
print(lr.score(X_test, y_test))
rf = RandomForestRegressor()
rf.fit(X_test, y_test)
pred = rf.predict(X_test)
print(r2_score(y_test, pred))  # expect: LK202
