"""Libraries that download market data."""

from typing import Any

from leakcheck.libraries.api import Library, api

LIBRARY = Library("yfinance pandas_datareader quandl nasdaqdatalink", aliases={"yf": "yfinance"})

_PRICES: dict[str, Any] = {
    "frame": True,
    "timed": "the rows are market data",
    "portions": ("start", "end", "period", "interval"),
}

NAMES = {
    **api("read", "download get_data_yahoo", "tickers|symbols:path start end", **_PRICES),
    **api("read", "DataReader", "name:path _ start end", **_PRICES),
    **api("read", "get", "dataset:path * start_date:start end_date:end", **_PRICES),
    **api("configured", "Ticker Tickers", "", methods="ticker"),
}
METHODS = {"ticker": api("read", "history download", "path period interval start end", **_PRICES)}
