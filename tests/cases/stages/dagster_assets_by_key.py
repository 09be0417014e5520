import dagster as dg
import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split


@dg.asset
def fill(wells):
    wells["depth"] = wells["depth"].fillna(wells["depth"].mean())  # expect: LK101
    return wells


@dg.asset(ins={"filled": dg.AssetIn("fill")})
def judge(context, filled):
    train, test = train_test_split(filled, random_state=0)
    return Ridge().fit(train[["depth"]], train["flow"]).score(test[["depth"]], test["flow"])


@dg.asset(name="wells")
def read():
    return dg.Output(pd.read_csv("wells.csv"))
