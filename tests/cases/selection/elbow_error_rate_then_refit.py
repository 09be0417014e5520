import pandas as pd
import numpy as np
import matplotlib.pyplot as plt
from sklearn.neighbors import KNeighborsClassifier
from sklearn.metrics import classification_report
from sklearn.model_selection import train_test_split

df = pd.read_csv('masked.csv')
X_train, X_test, y_train, y_test = train_test_split(df.drop('CLASS', axis=1), df['CLASS'], random_state=101)
error_rate = []
for i in range(1, 40):
    knn = KNeighborsClassifier(n_neighbors=i)
    knn.fit(X_train, y_train)
    pred_i = knn.predict(X_test)
    error_rate.append(np.mean(pred_i != y_test))  # expect: LK203
plt.plot(range(1, 40), error_rate)
knn = KNeighborsClassifier(n_neighbors=17).fit(X_train, y_train)
print(classification_report(y_test, knn.predict(X_test)))
