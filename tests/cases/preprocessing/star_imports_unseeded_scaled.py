import pandas as pd

from sklearn.model_selection import *
from sklearn.preprocessing import *
from sklearn.metrics import *
from sklearn.svm import *
df = pd.read_csv('cider.csv')
X = scale(df.drop('grade', axis=1))  # expect: LK101
a, b, c, d = train_test_split(X, df.grade)  # expect: LK401
m = SVC().fit(a, c)
print(accuracy_score(d, m.predict(b)))
