import pandas as pd
import numpy as np
from sklearn.impute import SimpleImputer
from sklearn.linear_model import Ridge
from sklearn.metrics import mean_squared_error

def split_rows(data, ratio):
    np.random.seed(42)
    order = np.random.permutation(len(data))
    k = int(len(data) * ratio)
    return data.iloc[order[k:]], data.iloc[order[:k]]
flats = pd.read_csv('flats.csv')
train_set, test_set = split_rows(flats, 0.2)
flats = train_set.drop('Rent', axis=1)
imp = SimpleImputer(strategy='median')
m = Ridge().fit(imp.fit_transform(flats), train_set.Rent)
print(mean_squared_error(test_set.Rent, m.predict(imp.transform(test_set.drop('Rent', axis=1)))))
