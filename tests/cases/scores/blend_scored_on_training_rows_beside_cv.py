import pandas as pd
import numpy as np
from sklearn.model_selection import cross_val_score, KFold
from sklearn.preprocessing import RobustScaler
from sklearn.linear_model import Ridge
from sklearn.pipeline import make_pipeline
from sklearn.metrics import mean_squared_error
from xgboost import XGBRegressor

train = pd.read_csv('flats_train.csv')
X, y = train.drop('Rent', axis=1), np.log1p(train.Rent)
kf = KFold(10, shuffle=True, random_state=42)
ridge = make_pipeline(RobustScaler(), Ridge())
boost = XGBRegressor()
for m in (ridge, boost):
    s = np.sqrt(-cross_val_score(m, X, y, scoring='neg_mean_squared_error', cv=kf))
    print(s.mean(), s.std())
r_full, b_full = ridge.fit(X, y), boost.fit(X, y)
def blend(X):
    return 0.6 * r_full.predict(X) + 0.4 * b_full.predict(X)
print(np.sqrt(mean_squared_error(y, blend(X))))
