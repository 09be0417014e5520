import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import classification_report
from sklearn.model_selection import train_test_split

train = pd.read_csv('ferry_train.csv')
print(train.groupby('Deck')['Age'].median())
def impute_age(cols):
    if pd.isnull(cols[0]):
        return 41 if cols[1] == 1 else 26
    return cols[0]
train['Age'] = train[['Age', 'Deck']].apply(impute_age, axis=1)
X_train, X_test, y_train, y_test = train_test_split(train.drop('Saved', axis=1), train['Saved'], test_size=0.3, random_state=101)
m = LogisticRegression().fit(X_train, y_train)
print(classification_report(y_test, m.predict(X_test)))
