import pandas as pd
from sklearn.model_selection import train_test_split
from ta.momentum import RSIIndicator

prices = pd.read_csv("prices.csv")
prices["strength"] = RSIIndicator(prices["close"]).rsi()
train, test = train_test_split(prices, random_state=0)  # expect: LK303
