from kedro.pipeline import node, pipeline
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split


def judge(wells, options):
    X = wells[options["features"]]  # expect: LK105
    X_train, X_test, y_train, y_test = train_test_split(X, wells[options["label"]], random_state=0)
    return Ridge().fit(X_train, y_train).score(X_test, y_test)


def register_pipelines():
    return {"__default__": pipeline([node(judge, ["wells", "params:model"], "r2")])}
