import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

df = pd.read_csv('flats.csv')
share = df.isnull().sum() / df.isnull().count()
df = df.drop(share[share > 0.4].index, axis=1)
Q1, Q3 = df.quantile(0.25), df.quantile(0.75)
IQR = Q3 - Q1
df = df[~((df < (Q1 - 1.5 * IQR)) | (df > (Q3 + 1.5 * IQR))).any(axis=1)]
X_train, X_test, y_train, y_test = train_test_split(df.drop('Rent', axis=1), df.Rent, random_state=9)
print(Ridge().fit(X_train, y_train).score(X_test, y_test))
