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
for name, model in load_candidates():
    if wants_scaling(name):
        model.fit(scaler.transform(X_train), y_train)
    else:
        model.fit(X_train, y_train)
    rows = scaler.transform(X_test) if wants_scaling(name) else X_test
    print(model.score(rows, y_test))
