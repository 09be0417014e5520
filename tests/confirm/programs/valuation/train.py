"""Values homes, for two reports."""

from dataclasses import dataclass

import pandas as pd
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LinearRegression
from sklearn.metrics import r2_score
from sklearn.model_selection import train_test_split


@dataclass
class Parts:
    train: pd.DataFrame
    test: pd.DataFrame


INPUTS = ["area", "distance", "built", "per_room"]


def load():
    homes = pd.read_csv("data/homes.csv")
    homes["built"] = SimpleImputer().fit_transform(homes[["built"]])  # measure: LK101 negligible
    homes["per_room"] = homes["price"] / homes["rooms"]  # measure: LK105 confirmed
    homes = homes[homes["area"] > 55]
    return Parts(*train_test_split(homes, test_size=0.3, random_state=7))


def main():
    parts = load()
    model = LinearRegression().fit(parts.train[INPUTS], parts.train["price"])
    valued = model.predict(parts.test[INPUTS])
    print(f"R2 {r2_score(valued, parts.test['price']):.4f}")  # measure: LK405 confirmed


main()
