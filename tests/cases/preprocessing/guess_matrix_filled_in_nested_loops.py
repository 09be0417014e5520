import pandas as pd
import numpy as np
from sklearn.svm import SVC
from sklearn.model_selection import train_test_split

df = pd.read_csv('ferry_train.csv')
guess = np.zeros((2, 3))
for i in range(2):
    for j in range(3):
        known = df[(df.Sex == i) & (df.Deck == j + 1)]['Age'].dropna()
        guess[i, j] = known.median()  # expect: LK101
for i in range(2):
    for j in range(3):
        df.loc[df.Age.isnull() & (df.Sex == i) & (df.Deck == j + 1), 'Age'] = guess[i, j]
X_train, X_test, y_train, y_test = train_test_split(df.drop('Saved', axis=1), df.Saved, random_state=2)
print(SVC().fit(X_train, y_train).score(X_test, y_test))
