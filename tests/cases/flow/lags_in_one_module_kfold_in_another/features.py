def add_history(sales, column, lags=(1, 7, 14)):
    past = {f"{column}_{lag}": sales[column].shift(lag) for lag in lags}
    return sales.assign(**past).dropna()
