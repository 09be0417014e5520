import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.ensemble import RandomForestRegressor

train = pd.read_csv('ferry_train.csv')
test = pd.read_csv('ferry_test.csv')
def set_missing_ages(df):
    part = df[['Age', 'Fare', 'Deck']]
    known = part[part.Age.notnull()].as_matrix()
    unknown = part[part.Age.isnull()].as_matrix()
    rfr = RandomForestRegressor().fit(known[:, 1:], known[:, 0])
    df.loc[df.Age.isnull(), 'Age'] = rfr.predict(unknown[:, 1:])
    return df
train = set_missing_ages(train)
test = set_missing_ages(test)
arr = train.filter(regex='Saved|Age|Fare').as_matrix()
clf = LogisticRegression().fit(arr[:, 1:], arr[:, 0])
pd.Series(clf.predict(test.filter(regex='Age|Fare'))).to_csv('s.csv')
