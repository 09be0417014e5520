import pandas as pd
from sklearn.model_selection import GridSearchCV
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

df = pd.read_csv('churn.csv')
X, y = df.drop('left', axis=1), df.left
grid = GridSearchCV(RandomForestClassifier(), {'max_depth': [3, 6, 9]}, cv=5)
grid.fit(X, y)  # expect: LK203
print(grid.best_params_)
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=1)
rf = RandomForestClassifier(max_depth=6).fit(X_train, y_train)
print(rf.score(X_test, y_test))
