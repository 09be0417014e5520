import pandas as pd
from sklearn.model_selection import GridSearchCV
from sklearn.svm import SVC
from sklearn.metrics import classification_report
from sklearn.model_selection import train_test_split

df = pd.read_csv('churn.csv')
X, y = df.drop('left', axis=1), df.left
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=1)
grid = GridSearchCV(SVC(), {'C': [1, 10]}, cv=5)
grid.fit(X_train, y_train)
print(grid.best_score_, grid.best_params_)
print(classification_report(y_test, grid.predict(X_test)))
final = SVC(**grid.best_params_).fit(X, y)
import pickle
pickle.dump(final, open('m.pkl', 'wb'))
