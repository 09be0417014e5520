import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split

train = pd.read_csv('ferry_train.csv')
test = pd.read_csv('ferry_test.csv')
combine = [train, test]
for dataset in combine:
    dataset['Sex'] = dataset['Sex'].map({'f': 1, 'm': 0})
    dataset['Age'].fillna(dataset['Age'].median(), inplace=True)  # expect: LK101
X_train, X_test, y_train, y_test = train_test_split(train.drop('Saved', axis=1), train['Saved'], random_state=0)
lr = LogisticRegression().fit(X_train, y_train)
print(lr.score(X_test, y_test))
out = lr.predict(test)
