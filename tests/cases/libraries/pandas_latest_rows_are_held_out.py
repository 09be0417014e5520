import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.preprocessing import StandardScaler

df = pd.read_csv("a.csv", parse_dates=["date"])
test = df.nlargest(200, "date")
train = df.drop(test.index)
s = StandardScaler().fit(df[["a"]])  # expect: LK101
print(Ridge().fit(s.transform(train[["a"]]), train.y).score(s.transform(test[["a"]]), test.y))
