import joblib
import pandas as pd
from sklearn.decomposition import PCA
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVR

X = pd.read_csv("barley.csv")
y = X.pop("yield")
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
scaler = StandardScaler().fit(X_train)
model = Ridge().fit(scaler.transform(X_train), y_train)
print(model.score((X_test - scaler.mean_) / scaler.scale_, y_test))
print(model.score(joblib.load("scaler.pkl").transform(X_test), y_test))
print(model.score(prepare(X_test), y_test))
print(model.predict([[0.0, 0.5], [0.5, 1.0]]))
