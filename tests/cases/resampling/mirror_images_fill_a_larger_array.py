import numpy as np
from sklearn.model_selection import train_test_split

images = np.load("leaves.npy")
doubled = np.zeros((2 * len(images), 28, 28))
for n in range(len(images)):
    doubled[2 * n] = images[n]
    doubled[2 * n + 1] = 255 - images[n]  # expect: LK104
train, test = train_test_split(doubled, random_state=0)
