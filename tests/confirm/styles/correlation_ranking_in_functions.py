import pandas as pd
from sklearn.model_selection import train_test_split
from sklearn.naive_bayes import GaussianNB


def load(path):
    table = pd.read_csv(path)
    return table.drop(columns="responder"), table["responder"]


def strongest(X, y, k):
    strength = X.corrwith(y).abs()  # measure: LK101 confirmed
    return strength.nlargest(k).index


def main():
    X, y = load("data/genes.csv")
    X = X[strongest(X, y, 30)]
    X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=0.3, random_state=1)
    model = GaussianNB().fit(X_train, y_train)
    print(f"accuracy {(model.predict(X_test) == y_test).mean():.4f}")


if __name__ == "__main__":
    main()
