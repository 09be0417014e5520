import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import accuracy_score

train = pd.read_csv('ferry_train.csv')
test = pd.read_csv('ferry_test.csv')
answers = pd.read_csv('ferry_answers.csv')
cols = ['Deck', 'Sex']
m = LogisticRegression()
m.fit(train[cols], train.Saved)
print('train', m.score(train[cols], train.Saved))
y_test = answers['Saved'].values
print('test', accuracy_score(y_test, m.predict(test[cols])))
