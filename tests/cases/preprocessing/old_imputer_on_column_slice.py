import pandas as pd
from sklearn.svm import SVC
from sklearn.metrics import confusion_matrix

from sklearn.preprocessing import Imputer
from sklearn.cross_validation import train_test_split
dataset = pd.read_csv('Shoppers.csv')
X = dataset.iloc[:, :-1].values
y = dataset.iloc[:, -1].values
imputer = Imputer(missing_values='NaN', strategy='mean', axis=0)
imputer = imputer.fit(X[:, 1:3])  # expect: LK101
X[:, 1:3] = imputer.transform(X[:, 1:3])
X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=0.2, random_state=0)
c = SVC().fit(X_train, y_train)
print(confusion_matrix(y_test, c.predict(X_test)))
