import numpy as np
import pandas as pd
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import train_test_split

df = pd.read_csv('flats.csv')
df['per_m2'] = df['price'] / df['area']
def trim(frame):
    out = pd.DataFrame()
    for key, sub in frame.groupby('ward'):
        m, st = np.mean(sub.per_m2), np.std(sub.per_m2)
        out = pd.concat([out, sub[(sub.per_m2 > m - st) & (sub.per_m2 <= m + st)]], ignore_index=True)
    return out
df2 = trim(df).drop(['per_m2', 'ward'], axis='columns')
X_train, X_test, y_train, y_test = train_test_split(df2.drop('price', axis=1), df2.price, random_state=10)
print(LinearRegression().fit(X_train, y_train).score(X_test, y_test))
