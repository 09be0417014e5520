import pandas as pd
from sklearn.metrics import mean_absolute_error
from sklearn.model_selection import train_test_split
from sklearn.tree import DecisionTreeRegressor

sales = pd.read_csv("data/sales.csv").sample(frac=1, random_state=0).reset_index(drop=True)
sales["date"] = pd.to_datetime(sales["date"])
sales["month"], sales["year"] = sales["date"].dt.month, sales["date"].dt.year

X = sales[["warmth", "month", "year"]].to_numpy()
X_train, X_test, y_train, y_test = train_test_split(  # measure: LK303 confirmed
    X, sales["units"], random_state=0
)
model = DecisionTreeRegressor(max_depth=6, random_state=0).fit(X_train, y_train)
print(f"MAE {mean_absolute_error(y_test, model.predict(X_test)):.4f}")
