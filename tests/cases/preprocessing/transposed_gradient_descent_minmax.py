import pandas as pd
import numpy as np
from sklearn.model_selection import train_test_split
from sklearn.linear_model import LogisticRegression

data = pd.read_csv('voices.csv')
y = data.label.values
x_data = data.drop(['label'], axis=1)
x = (x_data - np.min(x_data)) / (np.max(x_data) - np.min(x_data)).values  # expect: LK101
x_train, x_test, y_train, y_test = train_test_split(x, y, random_state=42)
x_train, x_test = x_train.T, x_test.T
lr = LogisticRegression()
lr.fit(x_train.T, y_train.T)
print('test accuracy {}'.format(lr.score(x_test.T, y_test.T)))
