import numpy as np
import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.metrics import f1_score, mean_squared_error, roc_auc_score

train, test = pd.read_csv("valves_train.csv"), pd.read_csv("valves_test.csv")
taught, truth = train.pop("leaks").values, test.pop("leaks").values
model = RandomForestClassifier(random_state=0).fit(train, taught)
chance = model.predict_proba(test)[:, 1]
print(roc_auc_score(truth, np.round(chance, 3)))
print(roc_auc_score(truth, chance.round()))  # expect: LK404
print(roc_auc_score(truth, [1 if p > 0.5 else 0 for p in chance]))  # expect: LK404
print(roc_auc_score(truth, model.predict_proba(test).argmax(axis=1)))  # expect: LK404
print(roc_auc_score(truth, np.mean([chance > 0.3, chance > 0.6], axis=0)))
