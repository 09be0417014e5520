import pandas as pd
from assay import strongest
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split


def main():
    compounds = pd.read_csv("data/compounds.csv")
    y = compounds.pop("solubility")
    X_train, X_test, y_train, y_test = train_test_split(strongest(compounds, y), y, random_state=1)
    print(Ridge().fit(X_train, y_train).score(X_test, y_test))


if __name__ == "__main__":
    main()
