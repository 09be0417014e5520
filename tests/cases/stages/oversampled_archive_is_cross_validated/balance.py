import numpy as np
from imblearn.over_sampling import SMOTE

X, y = SMOTE(random_state=0).fit_resample(np.load("X.npy"), np.load("y.npy"))  # expect: LK104
np.savez("balanced", rows=X, classes=y)
