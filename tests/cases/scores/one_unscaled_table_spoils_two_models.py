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
scaled = scaler.transform(X_train)
print(Ridge().fit(scaled, y_train).score(X_test, y_test))  # expect: LK109
print(SVR().fit(scaled, y_train).score(X_test, y_test))
