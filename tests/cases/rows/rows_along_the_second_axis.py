import numpy as np
from sklearn.linear_model import Ridge
from sklearn.metrics import r2_score

signals, loads = np.load("signals.npy"), np.load("loads.npy")
train_span, test_span = slice(None, 7000), slice(7000, None)
model = Ridge().fit(signals[:, train_span].reshape(-1, 8), loads[:, train_span].ravel())
print(r2_score(loads[:, test_span].ravel(), model.predict(signals[:, test_span].reshape(-1, 8))))
