import pandas as pd
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC
from sklearn.model_selection import train_test_split

df = pd.read_csv('cider.csv')
X = df.drop('grade', axis=1)
y = df.grade
scaler = StandardScaler()
scaler.fit(X)
df_feat = pd.DataFrame(scaler.transform(X), columns=X.columns)
df_feat.head()
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=101)
print(SVC().fit(X_train, y_train).score(X_test, y_test))
