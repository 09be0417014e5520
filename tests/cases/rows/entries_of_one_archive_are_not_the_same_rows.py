import numpy as np
from sklearn.svm import SVC

d = np.load("a.npz")
m = SVC().fit(d["arr_0"], d["arr_1"])
print(m.score(d["arr_2"], d["arr_3"]))
