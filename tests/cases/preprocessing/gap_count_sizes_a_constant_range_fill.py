import pandas as pd
import numpy as np
from sklearn.svm import SVC
from sklearn.model_selection import train_test_split

np.random.seed(1)
df = pd.read_csv('ferry_train.csv')
gaps = df['Age'].isnull().sum()
print(gaps, 'missing of', len(df))
df.loc[df['Age'].isnull(), 'Age'] = np.random.randint(18, 60, gaps)
X = df[['Age', 'Fare']]
X_train, X_test, y_train, y_test = train_test_split(X, df.Saved)
m = SVC().fit(X_train, y_train)
print(m.score(X_test, y_test))
