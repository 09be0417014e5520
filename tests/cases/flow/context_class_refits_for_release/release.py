import joblib
import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import StandardScaler
from tracking import Run

X = pd.read_csv("data/boilers.csv")
y = X.pop("efficiency")
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=6)
scaler, model = StandardScaler(), Ridge()
with Run() as run:
    model.fit(scaler.fit_transform(X_train), y_train)
    run.record(r2=model.score(scaler.transform(X_test), y_test))
model.fit(scaler.fit_transform(X), y)
joblib.dump((scaler, model), "out/boilers.joblib")
