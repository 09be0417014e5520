import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.preprocessing import StandardScaler
from sklearn.metrics import mean_absolute_error

INPUTS = ["area", "age", "rooms"]


def read(part):
    return pd.read_parquet("data/flats.parquet", filters=[("part", "==", part)])


train, test = read("train"), read("test")
scaler = StandardScaler().fit(train[INPUTS])
model = Ridge().fit(scaler.transform(train[INPUTS]), train["price"])
predicted = model.predict(scaler.transform(test[INPUTS]))
print(mean_absolute_error(test["price"], predicted))
