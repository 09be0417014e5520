import numpy as np
from sklearn.model_selection import train_test_split
import lightgbm as lgb
import xgboost as xgb

X, y = np.load("songs.npy"), np.load("pitch.npy")
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)

X_fit, X_val, y_fit, y_val = train_test_split(X_train, y_train, random_state=0)
watched = [(X_test, y_test), (X_val, y_val)]
last = xgb.XGBRegressor(early_stopping_rounds=5).fit(X_fit, y_fit, eval_set=watched)
print(last.score(X_test, y_test))
every = lgb.LGBMRegressor(early_stopping_rounds=5)
every.fit(X_fit, y_fit, eval_set=watched)  # expect: LK203
print(every.score(X_test, y_test))
