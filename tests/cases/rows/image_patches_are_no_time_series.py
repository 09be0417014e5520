import numpy as np
from scipy.io import loadmat
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import StandardScaler

scene, heights = loadmat("scene.mat")["bands"], np.load("heights.npy")
scene = StandardScaler().fit_transform(scene)  # expect: LK101
padded = np.zeros((104, 104))
padded[2:102, 2:102] = scene
patches = []
for row in range(100):
    for column in range(100):
        patches.append(padded[row : row + 5, column : column + 5].ravel())
X_train, X_test, y_train, y_test = train_test_split(np.array(patches), heights, random_state=0)
print(Ridge().fit(X_train, y_train).score(X_test, y_test))
