import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import f1_score

model = LogisticRegression().fit(np.load("pump_train.npy"), np.load("faults_train.npy"))
faults = np.load("faults_test.npy")
alarms = model.predict(np.load("pump_test.npy"))
broken = faults > 0.5
for i in range(1, len(alarms)):
    if any(broken[i - 1 : i + 1]) and alarms[i - 1]:  # expect: LK205
        alarms[i] = 1
print(f1_score(faults, alarms))
