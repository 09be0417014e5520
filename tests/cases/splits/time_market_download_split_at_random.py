import yfinance as yf
from sklearn.ensemble import RandomForestRegressor
from sklearn.model_selection import train_test_split


def main(ticker="COCOA"):
    prices = yf.Ticker(ticker).history(period="10y")
    X, y = prices[["Open", "Volume"]], prices["Close"]
    X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)  # expect: LK303
    model = RandomForestRegressor(random_state=0).fit(X_train, y_train)
    print(model.score(X_test, y_test))


if __name__ == "__main__":
    main()
