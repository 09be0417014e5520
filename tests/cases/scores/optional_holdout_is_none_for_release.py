import sys
import joblib
import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import StandardScaler

def parts(X, y, share):
    if share == 0:
        return X, None, y, None
    return train_test_split(X, y, test_size=share, random_state=0)
ferries = pd.read_csv("data/ferries.csv")
X, y = ferries.drop(columns="fuel"), ferries["fuel"]
X_train, X_test, y_train, y_test = parts(X, y, float(sys.argv[1]))
scaler = StandardScaler()
model = Ridge().fit(scaler.fit_transform(X_train), y_train)
if X_test is not None:
    print(model.score(scaler.transform(X_test), y_test))
joblib.dump((scaler, model), "out/model.joblib")
