import pandas as pd
from sklearn.model_selection import cross_val_score, KFold
from sklearn.linear_model import LogisticRegression
from sklearn.naive_bayes import GaussianNB
from sklearn.metrics import accuracy_score
from sklearn.model_selection import train_test_split

array = pd.read_csv('seeds.csv').values
X_train, X_test, y_train, y_test = train_test_split(array[:, 0:7], array[:, 7], test_size=0.2, random_state=7)
models = []
models.append(('LR', LogisticRegression()))
models.append(('NB', GaussianNB()))
for name, model in models:
    kfold = KFold(n_splits=10, shuffle=True, random_state=7)
    r = cross_val_score(model, X_train, y_train, cv=kfold)
    print('%s: %f (%f)' % (name, r.mean(), r.std()))
nb = GaussianNB().fit(X_train, y_train)
print(accuracy_score(y_test, nb.predict(X_test)))
