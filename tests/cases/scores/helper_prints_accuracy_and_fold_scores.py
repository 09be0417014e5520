import pandas as pd
import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.tree import DecisionTreeClassifier
from sklearn.metrics import accuracy_score

from sklearn.cross_validation import KFold
df = pd.read_csv('loans.csv')
def classify(model, data, predictors, outcome):
    model.fit(data[predictors], data[outcome])
    print(accuracy_score(model.predict(data[predictors]), data[outcome]))
    error = []
    for train, test in KFold(data.shape[0], n_folds=5):
        model.fit(data[predictors].iloc[train, :], data[outcome].iloc[train])
        error.append(model.score(data[predictors].iloc[test, :], data[outcome].iloc[test]))
    print(np.mean(error))
    model.fit(data[predictors], data[outcome])
classify(LogisticRegression(), df, ['History', 'Income'], 'Granted')
classify(DecisionTreeClassifier(), df, ['History'], 'Granted')
