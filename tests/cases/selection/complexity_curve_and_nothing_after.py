import pandas as pd
import numpy as np
import matplotlib.pyplot as plt
from sklearn.tree import DecisionTreeClassifier
from sklearn.model_selection import train_test_split

df = pd.read_csv('phones.csv')
X_train, X_test, y_train, y_test = train_test_split(df.drop('plan', axis=1), df.plan, random_state=4)
depths = np.arange(1, 9)
tr, te = np.empty(8), np.empty(8)
for i, d in enumerate(depths):
    t = DecisionTreeClassifier(max_depth=d).fit(X_train, y_train)
    tr[i] = t.score(X_train, y_train)
    te[i] = t.score(X_test, y_test)
plt.plot(depths, tr, depths, te)
