import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split

customers = pd.read_csv("data/customers.csv")
X, y = customers[["tenure", "charges"]], customers["upgraded"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)  # measure: LK302 refuted
print(f"accuracy {LogisticRegression().fit(X_train, y_train).score(X_test, y_test):.4f}")
