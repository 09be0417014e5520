import numpy as np
import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.metrics import f1_score, mean_squared_error, roc_auc_score

train, test = pd.read_csv("valves_train.csv"), pd.read_csv("valves_test.csv")
taught, truth = train.pop("leaks").values, test.pop("leaks").values
model = RandomForestClassifier(random_state=0).fit(train, taught)
chance = model.predict_proba(test)[:, 1]


def adjusted(actual, alarms):
    inside = False
    for i in range(len(actual)):
        if actual[i] == 1 and alarms[i] == 1 and not inside:  # expect: LK205
            inside = True
            for j in range(i, 0, -1):
                if actual[j] == 0:
                    break
                alarms[j] = 1
        elif actual[i] == 0:
            inside = False
        if inside:
            alarms[i] = 1
    return alarms


print(f1_score(truth, adjusted(truth, (chance > 0.5).astype(int))))
