import pandas as pd
from sklearn.preprocessing import LabelEncoder
from sklearn.svm import SVC
from sklearn.model_selection import train_test_split

a = pd.read_csv('ferry_train.csv')
b = pd.read_csv('ferry_test.csv')
data = pd.concat([a, b], sort=False).reset_index(drop=True)
data['FareBin'] = pd.qcut(data['Fare'], 5)  # expect: LK101
data['FareCode'] = LabelEncoder().fit_transform(data['FareBin'])
a = data.iloc[:740]
b = data.iloc[740:]
X_train, X_test, y_train, y_test = train_test_split(a[['FareCode', 'Deck']], a.Saved, random_state=0)
print(SVC().fit(X_train, y_train).score(X_test, y_test))
