import pandas as pd
from sklearn.svm import SVC
from sklearn.naive_bayes import GaussianNB
from sklearn.metrics import accuracy_score, classification_report
from sklearn.model_selection import train_test_split

df = pd.read_csv('seeds.csv')
X_train, X_test, y_train, y_test = train_test_split(df.drop('kind', axis=1), df.kind, random_state=7)
models = {'svm': SVC(), 'nb': GaussianNB()}
table = pd.DataFrame(columns=['acc'])
for name, m in models.items():
    m.fit(X_train, y_train)
    table.loc[name, 'acc'] = accuracy_score(y_test, m.predict(X_test))  # expect: LK203
winner = models[table['acc'].idxmax()]
print(classification_report(y_test, winner.predict(X_test)))
