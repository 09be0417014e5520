import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import StandardScaler

wells = pd.read_csv("wells.csv")
X, y = wells.drop(columns="flow"), wells["flow"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
scaler = StandardScaler().fit(X_train)
scaler.fit(X_test)  # expect: LK103
X_train, X_test = scaler.transform(X_train), scaler.transform(X_test)
print(Ridge().fit(X_train, y_train).score(X_test, y_test))
