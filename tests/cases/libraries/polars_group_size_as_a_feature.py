import polars as pl
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split

df = pl.read_csv("a.csv")
df = df.with_columns(n=pl.len().over("city"))  # expect: LK101
X, y = df.select("n", "a"), df["late"]
X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=0)
print(LogisticRegression().fit(X_train, y_train).score(X_test, y_test))
