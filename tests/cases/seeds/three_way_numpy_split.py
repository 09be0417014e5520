import pandas as pd
import numpy as np
from sklearn.svm import SVC

df = pd.read_csv('cider.csv')
train, validate, test = np.split(df.sample(frac=1), [int(.6 * len(df)), int(.8 * len(df))])  # expect: LK401
best, best_c = 0, None
for c in [0.1, 1, 10]:
    s = SVC(C=c).fit(train.iloc[:, :-1], train.iloc[:, -1]).score(validate.iloc[:, :-1], validate.iloc[:, -1])
    if s > best:
        best, best_c = s, c
m = SVC(C=best_c).fit(train.iloc[:, :-1], train.iloc[:, -1])
print(m.score(test.iloc[:, :-1], test.iloc[:, -1]))
