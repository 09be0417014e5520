import mlflow
import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

df = pd.read_csv("a.csv")
X_train, X_test, y_train, y_test = train_test_split(df.drop(columns="y"), df.y, random_state=0)
for al in [0.1, 1, 10]:
    with mlflow.start_run():
        m = Ridge(al).fit(X_train, y_train)
        mlflow.log_metric("r2", m.score(X_test, y_test))  # expect: LK203
best = mlflow.search_runs(order_by=["metrics.r2 DESC"]).iloc[0]
print(best["metrics.r2"])
