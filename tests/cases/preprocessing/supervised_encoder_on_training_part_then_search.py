import category_encoders as ce
import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import GridSearchCV, KFold, train_test_split


def encode(X_train, y_train, X_test):
    encoder = ce.JamesSteinEncoder(cols=["supplier"])
    encoded = encoder.fit_transform(X_train, y_train)  # expect: LK102
    return encoded, encoder.transform(X_test)


def main():
    orders = pd.read_csv("data/timber_orders.csv")
    y = orders.pop("delay")
    X_train, X_test, y_train, y_test = train_test_split(orders, y, random_state=0)
    X_train, X_test = encode(X_train, y_train, X_test)
    search = GridSearchCV(Ridge(), {"alpha": [0.1, 1, 10]}, cv=KFold(5, shuffle=True, random_state=0))
    search.fit(X_train, y_train)
    print(search.score(X_test, y_test))


if __name__ == "__main__":
    main()
