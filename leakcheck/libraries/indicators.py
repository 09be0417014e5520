"""Technical indicators, each of which is a trailing window over a series."""

from leakcheck.libraries.api import Library, api

LIBRARY = Library("talib pandas_ta ta")

NAMES = api(
    "window",
    "*MA *Indicator *Oscillator RSI MACD BBANDS ATR ADX CCI MOM ROC STOCH OBV WILLR BollingerBands "
    "AverageTrueRange sma ema wma rsi macd macd_diff bbands atr adx cci mom roc stoch obv willr "
    "sma_indicator ema_indicator",
    "close|real|high:data",
    reduces=True,
)
