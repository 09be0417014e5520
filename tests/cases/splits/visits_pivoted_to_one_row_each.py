import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

visits = pd.read_csv("data/visits.csv")
print(visits["patient_id"].value_counts())
df = visits.pivot(index="patient_id", columns="visit", values="pressure").dropna()
X, y = df[["first", "second"]], df["third"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = Ridge().fit(X_train, y_train)
print(model.score(X_test, y_test))
