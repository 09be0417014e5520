import pandas as pd
from sklearn.linear_model import LinearRegression
from sklearn.metrics import mean_squared_error

games = pd.read_csv('boardgames.csv').dropna(axis=0)
print(games.corr()['rating'])
columns = [c for c in games.columns.tolist() if c not in ['rating', 'name', 'id']]
target = 'rating'
train = games.sample(frac=0.8, random_state=1)
test = games.loc[~games.index.isin(train.index)]
m = LinearRegression().fit(train[columns], train[target])
print(mean_squared_error(m.predict(test[columns]), test[target]))
