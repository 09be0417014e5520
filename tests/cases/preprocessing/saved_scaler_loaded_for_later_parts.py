import joblib
import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import StandardScaler

def prepare(rows, mode):
    if mode.lower() in {"train", "fit"}:
        scaler = StandardScaler().fit(rows)
        joblib.dump(scaler, "out/scaler.joblib")
    else:
        scaler = joblib.load("out/scaler.joblib")
    return scaler.transform(rows)
orchards = pd.read_csv("data/orchards.csv")
X, y = orchards.drop(columns="harvest"), orchards["harvest"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=4)
model = Ridge().fit(prepare(X_train, "train"), y_train)
print(model.score(prepare(X_test, "test"), y_test))
