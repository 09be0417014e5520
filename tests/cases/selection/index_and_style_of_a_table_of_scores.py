import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

df = pd.read_csv("loans.csv")
X, y = df.drop(columns="late"), df["late"]
X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=0)
errors = pd.DataFrame({"depth": range(9), "e": [RandomForestClassifier(max_depth=d).fit(X_train, y_train).score(X_test, y_test) for d in range(9)]}).set_index("depth")
print(errors.index.min(), errors)
errors.style.apply(lambda column: column == column.max())
