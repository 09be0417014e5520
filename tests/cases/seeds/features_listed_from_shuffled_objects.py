import random

from recordings import load_all
from sklearn.model_selection import KFold, cross_val_score
from sklearn.svm import SVR


class Take:
    def __init__(self, name):
        self.pitch, self.age = load_all(name)


takes = [Take(name) for name in open("takes.txt")]
random.shuffle(takes)  # expect: LK401
features, ages = [], []
for take in takes:
    features.append(take.pitch)
    ages.append(take.age)
scores = cross_val_score(SVR(), features, ages, cv=KFold(5))
print(scores.mean(), scores.std())
