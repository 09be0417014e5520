import pandas as pd
from sklearn.linear_model import Lasso
from sklearn.model_selection import train_test_split

df = pd.read_csv('vans.csv')
for feature in ['make', 'town']:
    order = df.groupby([feature])['price'].mean().sort_values().index  # expect: LK101
    order = {k: i for i, k in enumerate(order, 0)}
    df[feature] = df[feature].map(order)
X_train, X_test, y_train, y_test = train_test_split(df.drop('price', axis=1), df.price, random_state=7)
m = Lasso().fit(X_train, y_train)
print(m.score(X_test, y_test))
