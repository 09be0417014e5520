import numpy as np
from sklearn.linear_model import Ridge
from sklearn.metrics import roc_auc_score

model = Ridge().fit(np.load("x_train.npy"), np.load("y_train.npy"))
features, labels = np.load("x_test.npy"), np.load("y_test.npy")

capped = model.predict(features)
capped[capped > 1] = 1
print(roc_auc_score(labels, capped))

rounded = model.predict(features)
rounded[rounded >= 0.5] = 1
rounded[rounded < 0.5] = 0
print(roc_auc_score(labels, rounded))  # expect: LK404

listed = []
for output in model.predict(features):
    if output > 0.5:
        listed.append(1)
    else:
        listed.append(0)
print(roc_auc_score(labels, listed))  # expect: LK404
