import pandas as pd
from sklearn.cluster import k_means
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split

df = pd.read_csv("loans.csv")
X, y = df.drop(columns="late"), df["late"]
centres, cluster, _ = k_means(X, 5, random_state=0)  # expect: LK101
X["cluster"] = cluster
X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=0)
print(LogisticRegression().fit(X_train, y_train).score(X_test, y_test))
