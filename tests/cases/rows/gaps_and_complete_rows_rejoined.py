import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

df = pd.read_csv("data/gems.csv")
known = df.dropna(subset=["depth"])
unknown = df[df["depth"].isna()].fillna({"depth": 0})
df = pd.concat([known, unknown]).sort_index()
X, y = df.drop(columns="target"), df["target"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = Ridge().fit(X_train, y_train)
print(model.score(X_test, y_test))
