import albumentations as A
import numpy as np
from sklearn.model_selection import train_test_split
from sklearn.svm import SVC

X, y = np.load("x.npy"), np.load("y.npy")
aug = A.Compose([A.HorizontalFlip(p=1)])
extra = np.array([aug(image=im)["image"] for im in X])
X2, y2 = np.concatenate([X, extra]), np.concatenate([y, y])  # expect: LK104
a, b, c, d = train_test_split(X2, y2, random_state=0)
print(SVC().fit(a, c).score(b, d))
