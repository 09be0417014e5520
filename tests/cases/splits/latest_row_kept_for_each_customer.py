import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split


def main():
    bills = pd.read_csv("data/gym.csv")
    print(bills.groupby("customer_id").size().max())
    members = bills.drop_duplicates(subset="customer_id", keep="last")
    X, y = members[["fee", "classes"]], members["left"]
    X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=1)
    print(LogisticRegression().fit(X_train, y_train).score(X_test, y_test))


if __name__ == "__main__":
    main()
