import pandas as pd
from sklearn.model_selection import cross_val_score
from sklearn.linear_model import LogisticRegression
from sklearn.naive_bayes import GaussianNB

df = pd.read_csv('taxis.csv', nrows=90000)
X = df[['km', 'riders']]
y = df.tipped
for model in [LogisticRegression(), GaussianNB()]:
    s = cross_val_score(model, X, y, cv=2)  # expect: LK305
    print(type(model).__name__)
    print(s)
print('done')
