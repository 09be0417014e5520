import pandas as pd
import numpy as np
from sklearn.neighbors import KNeighborsClassifier
from sklearn.metrics import accuracy_score
from sklearn.model_selection import train_test_split

df = pd.read_csv('phones.csv')
X_train, X_test, y_train, y_test = train_test_split(df[['age', 'income']].values, df.plan.values, random_state=4)
Ks = 12
mean_acc = np.zeros(Ks - 1)
for n in range(1, Ks):
    yhat = KNeighborsClassifier(n_neighbors=n).fit(X_train, y_train).predict(X_test)
    mean_acc[n - 1] = accuracy_score(y_test, yhat)  # expect: LK203
print('best', mean_acc.max(), 'with k =', mean_acc.argmax() + 1)
