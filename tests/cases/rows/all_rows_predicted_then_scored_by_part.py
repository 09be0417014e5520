import numpy as np
import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.metrics import r2_score

INPUTS = ["area", "age", "rooms"]


def main():
    df = pd.read_csv("data/flats.csv")
    df["part"] = np.where(df["year"] < 2022, "fit", "check")
    train = df[df["part"].eq("fit")]
    model = Ridge().fit(train[INPUTS], train["price"])
    df["guess"] = model.predict(df[INPUTS])
    print(df.groupby("part").apply(lambda rows: r2_score(rows["price"], rows["guess"])))


if __name__ == "__main__":
    main()
