import numpy as np
from sklearn.svm import SVC
from sklearn.model_selection import train_test_split

import cv2, os
X, y = [], []
for label, folder in enumerate(['well', 'ill']):
    for f in os.listdir('scans/' + folder):
        img = cv2.imread(os.path.join('scans', folder, f), 0)
        img = (img - img.min()) / (img.max() - img.min())
        X.append(img.flatten())
        y.append(label)
X_train, X_test, y_train, y_test = train_test_split(np.array(X), np.array(y), random_state=0)
print(SVC().fit(X_train, y_train).score(X_test, y_test))
