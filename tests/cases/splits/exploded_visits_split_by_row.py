import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split


def main():
    patients = pd.read_json("data/patients.json")
    visits = patients[["patient_id", "age", "pressure", "risk"]].explode("pressure")
    X, y = visits[["age", "pressure"]], visits["risk"]
    X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)  # expect: LK304
    centre, spread = X_train.mean(0), X_train.std(0)
    model = Ridge().fit((X_train - centre) / spread, y_train)
    print(model.score((X_test - centre) / spread, y_test))


if __name__ == "__main__":
    main()
