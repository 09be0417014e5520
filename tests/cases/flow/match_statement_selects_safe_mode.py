import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import StandardScaler


def scaler_for(mode, everything, training):
    match mode:
        case "pooled":
            return StandardScaler().fit(everything)
        case "strict":
            return StandardScaler().fit(training)
        case _:
            raise ValueError(mode)


def main():
    skis = pd.read_csv("data/skis.csv")
    y = skis.pop("stiffness")
    X_train, X_test, y_train, y_test = train_test_split(skis, y, random_state=4)
    scaler = scaler_for("strict", skis, X_train)
    model = Ridge().fit(scaler.transform(X_train), y_train)
    print(model.score(scaler.transform(X_test), y_test))


if __name__ == "__main__":
    main()
