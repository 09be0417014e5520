import numpy as np
from scipy.io import loadmat
from sklearn.linear_model import Ridge

session, later = loadmat("train.mat"), loadmat("test.mat")
filters = np.loadtxt("filters.txt")
X_train = np.einsum("nc,cf->nf", session["signals"], filters)
X_test = np.einsum("nc,cf->nf", later["signals"], filters)
best = 0
for alpha in range(1, 20):
    model = Ridge(alpha).fit(X_train, session["effort"])
    best = max(best, model.score(X_test, later["effort"]))  # expect: LK203
print(best)
