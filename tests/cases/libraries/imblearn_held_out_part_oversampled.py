import pandas as pd
from imblearn.over_sampling import SMOTENC
from sklearn.ensemble import ExtraTreesClassifier
from sklearn.metrics import precision_score
from sklearn.model_selection import train_test_split


def main():
    permits = pd.read_csv("data/permits.csv")
    X, y = permits.drop(columns="revoked"), permits["revoked"]
    X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=2)
    sampler = SMOTENC(categorical_features=[0, 3], random_state=2)
    X_train, y_train = sampler.fit_resample(X_train, y_train)
    X_test, y_test = sampler.fit_resample(X_test, y_test)  # expect: LK104
    model = ExtraTreesClassifier(random_state=2).fit(X_train, y_train)
    print(precision_score(y_test, model.predict(X_test)))


if __name__ == "__main__":
    main()
