import pandas as pd
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import train_test_split

df = pd.read_csv('flats.csv')
df['per_m2'] = df['price'] / df['area']  # expect: LK105
df = df[df.area > 20]
X = df.drop(['price'], axis='columns')
y = df.price
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=10)
print(LinearRegression().fit(X_train, y_train).score(X_test, y_test))
