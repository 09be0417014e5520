import pandas as pd
from sklearn.linear_model import Lasso
from sklearn.model_selection import train_test_split

df = pd.read_csv('vans.csv')
for c in df.select_dtypes('object'):
    codes = {v: i for i, v in enumerate(df[c].unique())}
    df[c] = df[c].map(codes)
df['town'] = pd.factorize(df['town'])[0]
df['make'] = df['make'].astype('category').cat.codes
df['age'] = 2020 - df['year']
X_train, X_test, y_train, y_test = train_test_split(df.drop('price', axis=1), df.price, random_state=7)
print(Lasso().fit(X_train, y_train).score(X_test, y_test))
