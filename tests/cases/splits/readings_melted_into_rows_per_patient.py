import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split


def main():
    wide = pd.read_csv("data/eyes.csv")
    long = wide.melt(id_vars=["patient_id", "glaucoma"], value_vars=["left", "right"], value_name="pressure")
    X, y = long[["pressure"]], long["glaucoma"]
    X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=0)  # expect: LK304
    model = RandomForestClassifier(random_state=0).fit(X_train, y_train)
    print(model.score(X_test, y_test))


if __name__ == "__main__":
    main()
