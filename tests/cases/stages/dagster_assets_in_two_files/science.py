from dagster import asset
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split


@asset
def judge(filled):
    train, test = train_test_split(filled, random_state=0)
    return Ridge().fit(train[["depth"]], train["flow"]).score(test[["depth"]], test["flow"])
