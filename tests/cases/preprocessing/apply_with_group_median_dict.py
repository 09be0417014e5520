import pandas as pd
import numpy as np
from sklearn.naive_bayes import GaussianNB
from sklearn.metrics import accuracy_score
from sklearn.model_selection import train_test_split

df = pd.read_csv('ferry_train.csv')
by_title = df.groupby('Title')['Age'].median().to_dict()  # expect: LK101
def fill(row):
    if np.isnan(row['Age']):
        return by_title[row['Title']]
    return row['Age']
df['Age'] = df.apply(fill, axis=1)
X_train, X_test, y_train, y_test = train_test_split(df[['Age', 'Fare']], df.Saved, random_state=2)
m = GaussianNB().fit(X_train, y_train)
print(accuracy_score(y_test, m.predict(X_test)))
