import pandas as pd
from prefect import flow, task
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split


@task
def fill(wells):
    wells["depth"] = wells["depth"].fillna(wells["depth"].mean())  # expect: LK101
    return wells


@task
def judge(filled):
    train, test = train_test_split(filled, random_state=0)
    return Ridge().fit(train[["depth"]], train["flow"]).score(test[["depth"]], test["flow"])


@flow
def nightly():
    filled = fill.with_options(retries=2).submit(pd.read_csv("wells.csv"))
    print(judge.submit(filled.result()).result())
