import numpy as np
import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.metrics import f1_score, mean_squared_error, roc_auc_score

train, test = pd.read_csv("valves_train.csv"), pd.read_csv("valves_test.csv")
taught, truth = train.pop("leaks").values, test.pop("leaks").values
model = RandomForestClassifier(random_state=0).fit(train, taught)
chance = model.predict_proba(test)[:, 1]
alarms = model.predict(test)
alarms[truth == -1] = -1
known = truth != -1
print(f1_score(truth[known], alarms[known]))
print(f1_score(truth, np.where(truth == -1, truth, alarms)))
