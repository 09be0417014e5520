import pandas as pd
import random
import json
from pathlib import Path
from sklearn.linear_model import Ridge
from sklearn.preprocessing import StandardScaler
from sklearn.metrics import mean_absolute_error

INPUTS = ["area", "age", "rooms"]


def main():
    records = json.loads(Path("data/flats.json").read_text())
    random.Random(0).shuffle(records)
    test = pd.DataFrame(records[-500:])
    del records[-500:]
    train = pd.DataFrame(records)
    scaler = StandardScaler().fit(train[INPUTS])
    model = Ridge().fit(scaler.transform(train[INPUTS]), train["price"])
    predicted = model.predict(scaler.transform(test[INPUTS]))
    print(mean_absolute_error(test["price"], predicted))


if __name__ == "__main__":
    main()
