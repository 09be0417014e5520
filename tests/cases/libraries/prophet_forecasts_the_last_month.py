import pandas as pd
from prophet import Prophet
from prophet.diagnostics import cross_validation, performance_metrics
from sklearn.metrics import mean_absolute_error

sales = pd.read_csv("sales.csv")

train, test = sales[:-30], sales[-30:]
model = Prophet().add_regressor("price").fit(train)
forecast = model.predict(model.make_future_dataframe(periods=30))
print(mean_absolute_error(test["y"], forecast["yhat"][-30:]))
final = Prophet().fit(sales)
print(performance_metrics(cross_validation(final, horizon="30 days")))
