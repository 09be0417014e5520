import pandas as pd
import seaborn as sns
from sklearn.preprocessing import StandardScaler
from sklearn.linear_model import LogisticRegression
from sklearn.svm import SVC
from sklearn.model_selection import train_test_split

df = pd.read_csv('cells.csv')
X, y = df.drop('bad', axis=1), df.bad
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
print(SVC().fit(X_train, y_train).score(X_test, y_test))
X = StandardScaler().fit_transform(X)
sns.heatmap(pd.DataFrame(X).corr())
m = LogisticRegression().fit(X_train, y_train)
print(m.score(X_test, y_test))
