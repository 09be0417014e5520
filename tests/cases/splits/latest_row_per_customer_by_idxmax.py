import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

df = pd.read_csv("data/accounts.csv", parse_dates=["date"])
print(df.groupby("customer_id").size().describe())
df = df.loc[df.groupby("customer_id")["date"].idxmax()]
X, y = df[["balance", "products"]], df["spend"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = Ridge().fit(X_train, y_train)
print(model.score(X_test, y_test))
