import pandas as pd
import numpy as np
import math
from sklearn.neighbors import KNeighborsClassifier
from sklearn.metrics import f1_score
from sklearn.model_selection import train_test_split

d = pd.read_csv('sugar.csv')
for col in ['Glucose', 'Pressure', 'Mass']:
    d[col] = d[col].replace(0, np.NaN)
    mean = int(d[col].mean(skipna=True))  # expect: LK101
    d[col] = d[col].replace(np.NaN, mean)
X_train, X_test, y_train, y_test = train_test_split(d.iloc[:, 0:8], d.iloc[:, 8], random_state=0)
c = KNeighborsClassifier(int(math.sqrt(len(y_test)))).fit(X_train, y_train)
print(f1_score(y_test, c.predict(X_test)))
