import pandas as pd
import yfinance as yf


def returns(ticker):
    close = yf.Ticker(ticker).history(period="10y")["Close"]
    table = pd.DataFrame({f"lag_{n}": close.pct_change().shift(n) for n in range(1, 4)})
    table["today"] = close.pct_change()
    return table.dropna()
