import pandas as pd
from sklearn.ensemble import RandomForestRegressor
from sklearn.metrics import mean_squared_error

data = pd.read_csv('engines.csv')
train = data.sample(frac=0.8, random_state=1)
test = data.sample(frac=0.2, random_state=2)
cols = ['Weight', 'Power']
m = RandomForestRegressor()
m.fit(train[cols], train['Range'])
p = m.predict(test[cols])
print(mean_squared_error(p, test['Range']))  # expect: LK202
