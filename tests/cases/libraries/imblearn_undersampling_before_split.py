import pandas as pd
from imblearn.under_sampling import RandomUnderSampler
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split


def main():
    adverts = pd.read_csv("data/adverts.csv")
    thinner = RandomUnderSampler(random_state=4)
    X, y = thinner.fit_resample(adverts.drop(columns="clicked"), adverts["clicked"])  # expect-note: LK104
    X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=4)
    model = LogisticRegression().fit(X_train, y_train)
    print(model.score(X_test, y_test))


if __name__ == "__main__":
    main()
