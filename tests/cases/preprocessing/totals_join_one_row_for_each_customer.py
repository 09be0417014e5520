import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

orders = pd.read_csv("orders.csv")
spent = orders.groupby("customer_id")["amount"].sum().reset_index()
customers = orders.drop_duplicates("customer_id").merge(spent, on="customer_id")
X, y = customers.drop(columns="stay"), customers["stay"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
print(Ridge().fit(X_train, y_train).score(X_test, y_test))
