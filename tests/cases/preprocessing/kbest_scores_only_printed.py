import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.feature_selection import SelectKBest, chi2
from sklearn.model_selection import train_test_split

df = pd.read_csv('handsets.csv')
X, y = df.iloc[:, 0:20], df.iloc[:, -1]
fit = SelectKBest(score_func=chi2, k=10).fit(X, y)
scores = pd.concat([pd.DataFrame(X.columns), pd.DataFrame(fit.scores_)], axis=1)
scores.columns = ['Spec', 'Score']
print(scores.nlargest(10, 'Score'))
rf = RandomForestClassifier().fit(X, y)
pd.Series(rf.feature_importances_, index=X.columns).plot(kind='barh')
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=9)
rf.fit(X_train, y_train)
print(rf.score(X_test, y_test))
