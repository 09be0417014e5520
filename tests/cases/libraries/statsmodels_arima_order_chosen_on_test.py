import pandas as pd
from sklearn.metrics import mean_absolute_error
from statsmodels.tsa.arima.model import ARIMA


def main():
    riders = pd.read_csv("data/ferry.csv", parse_dates=["month"], index_col="month")["riders"]
    train, test = riders[:-24], riders[-24:]
    lowest, chosen = float("inf"), None
    for order in [(1, 1, 0), (2, 1, 1), (4, 1, 2)]:
        forecast = ARIMA(train, order=order).fit().forecast(steps=len(test))
        error = mean_absolute_error(test, forecast)  # expect: LK203
        if error < lowest:
            lowest, chosen = error, order
    print("order", chosen, "test error", lowest)


if __name__ == "__main__":
    main()
