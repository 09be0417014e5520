import pandas as pd

from sklearn import grid_search, svm
train = pd.read_csv('ferry_train.csv')
test = pd.read_csv('ferry_test.csv')
cols = ['Deck', 'Sex', 'Fare']
gs = grid_search.GridSearchCV(svm.SVC(), {'C': [1, 10, 100]}, cv=5)
gs.fit(train[cols], train.Saved)
print(gs.best_params_)
print(gs.best_score_)  # expect: LK204
pd.Series(gs.predict(test[cols])).to_csv('s.csv')
