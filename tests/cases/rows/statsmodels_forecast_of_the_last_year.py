import pandas as pd
from sklearn.metrics import mean_absolute_error
from statsmodels.tsa.holtwinters import ExponentialSmoothing


def main():
    sales = pd.read_csv("data/umbrellas.csv", index_col="month", parse_dates=True)["sold"]
    past, future = sales[:-12], sales[-12:]
    fitted = ExponentialSmoothing(past, seasonal="add", seasonal_periods=12).fit()
    print("in sample", mean_absolute_error(past, fitted.fittedvalues))
    print("held out", mean_absolute_error(future, fitted.forecast(12)))
    ExponentialSmoothing(sales, seasonal="add", seasonal_periods=12).fit().forecast(12).to_csv("out/next.csv")


if __name__ == "__main__":
    main()
