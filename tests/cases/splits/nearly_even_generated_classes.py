from sklearn.datasets import make_classification
from sklearn.metrics import f1_score
from sklearn.model_selection import train_test_split
from xgboost import XGBClassifier

SHARES = [0.55, 0.45]


def main():
    X, y = make_classification(n_samples=3000, weights=SHARES, random_state=1)
    X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=1)
    model = XGBClassifier(scale_pos_weight=1, random_state=1).fit(X_train, y_train)
    print(f1_score(y_test, model.predict(X_test)))


if __name__ == "__main__":
    main()
