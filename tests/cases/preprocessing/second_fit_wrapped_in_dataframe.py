import pandas as pd
from sklearn.preprocessing import MinMaxScaler
from sklearn.neighbors import KNeighborsClassifier
from sklearn.model_selection import train_test_split

d = pd.read_csv('kidney.csv')
X_train, X_test, y_train, y_test = train_test_split(d.iloc[:, :8], d.iloc[:, 8], random_state=0)
sc = MinMaxScaler()
X_train = pd.DataFrame(sc.fit_transform(X_train), columns=X_train.columns)
X_test = pd.DataFrame(sc.fit_transform(X_test), columns=X_test.columns)  # expect: LK103
k = KNeighborsClassifier(7)
k.fit(X_train, y_train)
print(k.score(X_test, y_test))
