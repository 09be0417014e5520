import data
import settings
from sklearn.ensemble import RandomForestClassifier


def main():
    X_train, X_test, y_train, y_test = data.load()
    print(RandomForestClassifier(**settings.MODEL).fit(X_train, y_train).score(X_test, y_test))


if __name__ == "__main__":
    main()
