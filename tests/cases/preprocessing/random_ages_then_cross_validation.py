import pandas as pd
import numpy as np
from sklearn.model_selection import cross_val_score
from sklearn.ensemble import RandomForestClassifier

np.random.seed(3)
train = pd.read_csv('ferry_train.csv')
avg = train['Age'].mean()  # expect: LK102
gaps = train['Age'].isnull().sum()
ages = np.random.randint(avg - 10, avg + 10, size=gaps)
train['Age'][np.isnan(train['Age'])] = ages
X = train[['Age', 'Deck', 'Fare']]
y = train['Saved']
s = cross_val_score(RandomForestClassifier(), X, y, cv=10)
print(s.mean(), s.std())
