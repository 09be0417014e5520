from market import returns
from sklearn.linear_model import Ridge
from sklearn.model_selection import GridSearchCV, TimeSeriesSplit, train_test_split
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler


def main():
    X = returns("WEAT")
    y = X.pop("today")
    X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=250, shuffle=False)
    search = GridSearchCV(make_pipeline(StandardScaler(), Ridge()), {"ridge__alpha": [1, 10]}, cv=TimeSeriesSplit(4))
    print(search.fit(X_train, y_train).score(X_test, y_test))


if __name__ == "__main__":
    main()
