import pandas as pd
import numpy as np
from sklearn.model_selection import train_test_split
from sklearn.metrics import roc_auc_score
from keras.models import Sequential
from keras.layers import Dense

df = pd.read_csv('claims.csv')
train, test = train_test_split(df, test_size=0.2, random_state=42)
train = train[train.Fraud == 0].drop(['Fraud'], axis=1).values
y_test = test['Fraud']
test = test.drop(['Fraud'], axis=1).values
ae = Sequential([Dense(7), Dense(29)])
ae.compile('adam', 'mse')
ae.fit(train, train, epochs=9, validation_data=(test, test))
mse = np.mean(np.power(test - ae.predict(test), 2), axis=1)
print(roc_auc_score(y_test, mse))
