import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import RocCurveDisplay
from sklearn.model_selection import train_test_split

df = pd.read_csv("data/members.csv")
X, y = df.drop(columns="lapsed"), df["lapsed"]
X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=0)
model = LogisticRegression().fit(X_train, y_train)
RocCurveDisplay.from_predictions(y_test, model.predict(X_test))  # expect: LK404
