import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

w = pd.read_csv('cider.csv')
w['good'] = [1 if q >= 7 else 0 for q in w['quality']]
X = w[['acid', 'sugar', 'alcohol']]
y = w['good']
print(w.corr()['good'].sort_values())
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=3)
print(RandomForestClassifier().fit(X_train, y_train).score(X_test, y_test))
