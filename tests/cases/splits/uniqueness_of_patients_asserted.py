import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

df = pd.read_csv("data/patients.csv")
assert df["patient_id"].value_counts().max() == 1
assert df["patient_id"].nunique() == len(df)
X, y = df[["age", "weight"]], df["pressure"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = Ridge().fit(X_train, y_train)
print(model.score(X_test, y_test))
