import pandas as pd
from sklearn.model_selection import train_test_split
from sklearn.tree import DecisionTreeRegressor
from sklearn.metrics import mean_absolute_error

home = pd.read_csv('flats.csv')
X, y = home[['Area', 'Year']], home.Rent
train_X, val_X, train_y, val_y = train_test_split(X, y, random_state=1)
def get_mae(leaves, train_X, val_X, train_y, val_y):
    m = DecisionTreeRegressor(max_leaf_nodes=leaves).fit(train_X, train_y)
    return mean_absolute_error(val_y, m.predict(val_X))
scores = {n: get_mae(n, train_X, val_X, train_y, val_y) for n in [5, 50, 500]}
best = min(scores, key=scores.get)
final = DecisionTreeRegressor(max_leaf_nodes=best).fit(X, y)
print(final.predict(X.head()))
