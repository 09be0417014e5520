import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

wide = pd.read_csv("data/trial.csv")
df = pd.wide_to_long(wide, ["dose", "pressure"], i="patient_id", j="visit").reset_index()
X, y = df[["dose", "age"]], df["pressure"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)  # expect: LK304
model = Ridge().fit(X_train, y_train)
print(model.score(X_test, y_test))
