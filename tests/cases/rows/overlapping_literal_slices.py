import pandas as pd
from sklearn.tree import DecisionTreeClassifier
from sklearn.metrics import accuracy_score

data = pd.read_csv('glyphs.csv').as_matrix()
clf = DecisionTreeClassifier()
xtrain = data[0:21000, 1:]
labels = data[0:21000, 0]
clf.fit(xtrain, labels)
xtest = data[15000:, 1:]
actual = data[15000:, 0]
p = clf.predict(xtest)
print(accuracy_score(actual, p))  # expect: LK202
