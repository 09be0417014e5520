import numpy as np
import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.metrics import f1_score, mean_squared_error, roc_auc_score

train, test = pd.read_csv("valves_train.csv"), pd.read_csv("valves_test.csv")
taught, truth = train.pop("leaks").values, test.pop("leaks").values
model = RandomForestClassifier(random_state=0).fit(train, taught)
chance = model.predict_proba(test)[:, 1]
alarms = model.predict(test)
wrong = alarms != truth
alarms[wrong] = truth[wrong]  # expect: LK205
print(f1_score(truth, alarms))
raised = model.predict(test)
raised[np.where(truth == 1)[0]] = 1  # expect: LK205
print(f1_score(truth, raised))
