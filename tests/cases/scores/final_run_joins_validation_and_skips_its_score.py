import argparse
import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

def run(data, final):
    X, y = data["train"]
    if final:
        X, y = pd.concat([X, data["val"][0]]), pd.concat([y, data["val"][1]])
    model = Ridge().fit(X, y)
    return model.score(*data["test" if final else "val"])
parser = argparse.ArgumentParser()
parser.add_argument("--final", action="store_true")
bakeries = pd.read_csv("data/bakeries.csv")
X, y = bakeries.drop(columns="waste"), bakeries["waste"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=4)
X_train, X_val, y_train, y_val = train_test_split(X_train, y_train, random_state=5)
data = {"train": (X_train, y_train), "val": (X_val, y_val), "test": (X_test, y_test)}
print(run(data, parser.parse_args().final))
