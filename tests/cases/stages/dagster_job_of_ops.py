import pandas as pd
from dagster import job, op
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split


@op
def fill(wells):
    wells["depth"] = wells["depth"].fillna(wells["depth"].mean())  # expect: LK101
    return wells


@op
def judge(context, filled):
    train, test = train_test_split(filled, random_state=0)
    return Ridge().fit(train[["depth"]], train["flow"]).score(test[["depth"]], test["flow"])


@job
def nightly():
    judge(fill(pd.read_csv("wells.csv")))
