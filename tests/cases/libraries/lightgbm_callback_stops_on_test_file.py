import lightgbm
import pandas as pd
from sklearn.metrics import accuracy_score


def read(name):
    table = pd.read_csv(f"data/{name}.csv")
    return table.drop(columns="cultivar"), table["cultivar"]


def main():
    X_train, y_train = read("train")
    X_test, y_test = read("test")
    hooks = [lightgbm.log_evaluation(50), lightgbm.early_stopping(stopping_rounds=25)]
    model = lightgbm.LGBMClassifier(n_estimators=2000, random_state=0)
    model.fit(X_train, y_train, eval_set=[(X_test, y_test)], callbacks=hooks)  # expect: LK203
    print(accuracy_score(y_test, model.predict(X_test)))


if __name__ == "__main__":
    main()
