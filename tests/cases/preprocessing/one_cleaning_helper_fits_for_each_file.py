import pandas as pd
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC

def clean(df):
    df = df[['Age', 'Fare', 'Deck']].fillna(0)
    return StandardScaler().fit_transform(df)  # expect: LK103
train = pd.read_csv('ferry_train.csv')
test = pd.read_csv('ferry_test.csv')
X = clean(train)
T = clean(test)
m = SVC().fit(X, train.Saved)
pd.DataFrame({'Id': test.Id, 'Saved': m.predict(T)}).to_csv('s.csv', index=False)
