import pandas as pd
from sklearn.tree import DecisionTreeClassifier

data = pd.read_csv('glyphs.csv').values
X, y = data[:, 1:], data[:, 0]
clf = DecisionTreeClassifier().fit(X[:-500], y[:-500])
p = clf.predict(X[-500:])
actual = y[-500:]
count = 0
for i in range(500):
    count += 1 if p[i] == actual[i] else 0
print('Accuracy', count / 5)
print('train', clf.score(X[:-500], y[:-500]))
