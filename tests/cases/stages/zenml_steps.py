import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split
from zenml import pipeline, step


@step(enable_cache=False)
def fill(wells):
    wells["depth"] = wells["depth"].fillna(wells["depth"].mean())  # expect: LK101
    return wells


@step(enable_cache=False)
def judge(filled):
    train, test = train_test_split(filled, random_state=0)
    return Ridge().fit(train[["depth"]], train["flow"]).score(test[["depth"]], test["flow"])


@pipeline
def nightly(path):
    judge(filled=fill(pd.read_csv(path)))


nightly.with_options(run_name="first")("wells.csv")
