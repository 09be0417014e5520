import pandas as pd
import numpy as np
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

v = pd.read_csv('copper.csv')['Close'].values
def create_dataset(series, look_back):
    xs, ys = [], []
    for i in range(len(series) - look_back):
        xs.append(series[i:i + look_back])
        ys.append(series[i + look_back])
    return np.array(xs), np.array(ys)
X, y = create_dataset(v, 20)
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=42)  # expect: LK303
print(Ridge().fit(X_train, y_train).score(X_test, y_test))
