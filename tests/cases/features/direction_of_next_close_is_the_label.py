import yfinance as yf
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split


def main():
    bars = yf.download("CORN", start="2015-01-01")
    bars["move"] = bars["Close"].pct_change()
    bars["calm"] = bars["move"].rolling(10, center=False).std()
    bars["tomorrow"] = bars["Close"].shift(-1)
    bars["rises"] = (bars["tomorrow"] > bars["Close"]).astype(int)
    bars = bars.dropna()
    X_train, X_test, y_train, y_test = train_test_split(bars[["move", "calm"]], bars["rises"], shuffle=False)
    print(LogisticRegression().fit(X_train, y_train).score(X_test, y_test))


if __name__ == "__main__":
    main()
