import argparse
import joblib
import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

parser = argparse.ArgumentParser()
parser.add_argument("--release", action="store_true")
args = parser.parse_args()
orchards = pd.read_csv("data/orchards.csv")
X, y = orchards.drop(columns="harvest"), orchards["harvest"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=4)
if args.release:
    X_fit, y_fit = X, y
else:
    X_fit, y_fit = X_train, y_train
model = make_pipeline(StandardScaler(), Ridge()).fit(X_fit, y_fit)
if not args.release:
    print(model.score(X_test, y_test))
joblib.dump(model, "out/model.joblib")
