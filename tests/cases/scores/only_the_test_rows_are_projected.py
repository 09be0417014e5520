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
pca = PCA().fit(X_train)
print(Ridge().fit(X_train, y_train).score(pca.transform(X_test), y_test))  # expect: LK109
