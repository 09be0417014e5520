import numpy as np
from sklearn.model_selection import cross_val_score
from sklearn.svm import SVC

saved = np.load("balanced.npz")
print(cross_val_score(SVC(), saved["rows"], saved["classes"]))
