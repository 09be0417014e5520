import pandas as pd
import yaml
from pathlib import Path
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

DEFAULTS = {"seed": None, "share": 0.2}
def settings(path):
    merged = dict(DEFAULTS)
    merged.update(yaml.safe_load(Path(path).read_text()))
    return merged
config = settings("run.yaml")
bakeries = pd.read_csv("data/bakeries.csv")
X, y = bakeries.drop(columns="waste"), bakeries["waste"]
X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=config["share"], random_state=config["seed"])
print(Ridge().fit(X_train, y_train).score(X_test, y_test))
