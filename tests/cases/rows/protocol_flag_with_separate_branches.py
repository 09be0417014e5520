import joblib
import pandas as pd
import yaml
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

config = yaml.safe_load(open("run.yaml"))
kilns = pd.read_csv("data/kilns.csv")
X, y = kilns.drop(columns="shrinkage"), kilns["shrinkage"]
model = make_pipeline(StandardScaler(), Ridge())
if config["holdout"]:
    X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=4)
    model.fit(X_train, y_train)
else:
    model.fit(X, y)
joblib.dump(model, "out/model.joblib")
if config["holdout"]:
    print(model.score(X_test, y_test))
