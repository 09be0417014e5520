import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import PowerTransformer


def load(state):
    table = pd.read_csv(state["path"])
    state.update(y=table["opacity"], X=table.drop(columns="opacity"))


def reshape(state):
    state["X"] = PowerTransformer().fit_transform(state["X"])  # expect: LK101


def divide(state):
    X_a, X_b, y_a, y_b = train_test_split(state["X"], state["y"], random_state=5)
    state["train"], state["test"] = (X_a, y_a), (X_b, y_b)


def assess(state):
    print(Ridge().fit(*state["train"]).score(*state["test"]))
