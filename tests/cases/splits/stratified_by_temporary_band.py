import numpy as np
import pandas as pd
from sklearn.model_selection import GridSearchCV, StratifiedShuffleSplit
from sklearn.preprocessing import StandardScaler
from sklearn.impute import SimpleImputer
from sklearn.linear_model import Ridge
from sklearn.pipeline import make_pipeline
from sklearn.metrics import mean_squared_error

flats = pd.read_csv('flats.csv')
flats['band'] = pd.cut(flats['income'], bins=[0, 2, 4, np.inf], labels=[1, 2, 3])
for a, b in StratifiedShuffleSplit(n_splits=1, test_size=0.2, random_state=42).split(flats, flats['band']):
    tr = flats.loc[a]
    te = flats.loc[b]
for part in (tr, te):
    part.drop('band', axis=1, inplace=True)
prep = make_pipeline(SimpleImputer(), StandardScaler())
Xp = prep.fit_transform(tr.drop('Rent', axis=1))
gs = GridSearchCV(Ridge(), {'alpha': [1, 5]}, scoring='neg_mean_squared_error').fit(Xp, tr.Rent)
print(np.sqrt(-gs.best_score_))
print(mean_squared_error(te.Rent, gs.best_estimator_.predict(prep.transform(te.drop('Rent', axis=1)))))
