import joblib
import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

wells = pd.read_csv("wells.csv")
X, y = wells.drop(columns="flow"), wells["flow"]
X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=0)
model = Ridge().fit(X_train, y_train)
print(model.score(X_test, y_test))
joblib.dump(model, "ridge.joblib")
