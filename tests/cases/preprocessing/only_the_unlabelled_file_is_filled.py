import pandas as pd
from sklearn.svm import SVC
from sklearn.model_selection import train_test_split

train = pd.read_csv('ferry_train.csv').dropna()
test = pd.read_csv('ferry_test.csv')
test['Fare'].fillna(test['Fare'].median(), inplace=True)
test['Age'] = test['Age'].fillna(train['Age'].mean())
cols = ['Age', 'Fare']
X_train, X_test, y_train, y_test = train_test_split(train[cols], train.Saved, random_state=0)
m = SVC().fit(X_train, y_train)
print(m.score(X_test, y_test))
pd.DataFrame({'Id': test.Id, 'Saved': m.predict(test[cols])}).to_csv('s.csv')
