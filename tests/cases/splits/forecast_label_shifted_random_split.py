import pandas as pd
import numpy as np
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import train_test_split

df = pd.read_csv('copper.csv', index_col='Date', parse_dates=True)[['Close']]
ahead = 30
df['Prediction'] = df[['Close']].shift(-ahead)
X = np.array(df.drop(['Prediction'], 1))[:-ahead]
y = np.array(df['Prediction'])[:-ahead]
X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=0.2)  # expect: LK303, LK401
lr = LinearRegression().fit(X_train, y_train)
print('confidence', lr.score(X_test, y_test))
