import pandas as pd
import numpy as np
from sklearn.preprocessing import LabelEncoder
from sklearn.tree import DecisionTreeClassifier
from sklearn.model_selection import train_test_split

d = pd.read_csv('census.csv')
d = d.replace('?', np.nan)
d = d.apply(lambda c: c.fillna(c.value_counts().index[0]))  # expect: LK101
d = d.apply(LabelEncoder().fit_transform)
X_train, X_test, y_train, y_test = train_test_split(d.drop('rich', axis=1), d.rich, random_state=0)
t = DecisionTreeClassifier().fit(X_train, y_train)
print((t.predict(X_test) == y_test).sum() / len(y_test))
