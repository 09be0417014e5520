import pandas as pd
from sklearn.model_selection import train_test_split
from sklearn.neighbors import KNeighborsRegressor


def standardiser(reference):
    centre, spread = reference.mean(), reference.std()

    def apply(rows):
        return (rows - centre) / spread

    return apply


def main():
    tyres = pd.read_csv("data/tyres.csv")
    wear = tyres.pop("wear")
    X_train, X_test, y_train, y_test = train_test_split(tyres, wear, random_state=5)
    scale = standardiser(X_train)
    model = KNeighborsRegressor().fit(scale(X_train), y_train)
    print(model.score(scale(X_test), y_test))


if __name__ == "__main__":
    main()
