import pandas as pd
import numpy as np
import matplotlib.pyplot as plt
from sklearn.model_selection import cross_val_score
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC
from sklearn.metrics import confusion_matrix
from sklearn.model_selection import train_test_split

dataset = pd.read_csv('Adverts.csv')
X = dataset.iloc[:, [2, 3]].values
y = dataset.iloc[:, 4].values
X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=0.25, random_state=0)
sc = StandardScaler()
X_train = sc.fit_transform(X_train)
X_test = sc.transform(X_test)
c = SVC().fit(X_train, y_train)
print(confusion_matrix(y_test, c.predict(X_test)))
X_set, y_set = X_test, y_test
A, B = np.meshgrid(np.arange(X_set[:, 0].min(), X_set[:, 0].max(), .01), np.arange(-3, 3, .01))
plt.contourf(A, B, c.predict(np.array([A.ravel(), B.ravel()]).T).reshape(A.shape))
acc = cross_val_score(estimator=c, X=X_train, y=y_train, cv=10)
print(acc.mean(), acc.std())
