import json
import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import KFold, cross_val_score

class Config:
    seed = None
    folds = 5
    def load(self, path):
        for key, value in json.load(open(path)).items():
            setattr(self, key, value)
        return self
config = Config().load("config.json")
bridges = pd.read_csv("data/bridges.csv")
X, y = bridges.drop(columns="wear"), bridges["wear"]
print(cross_val_score(Ridge(), X, y, cv=KFold(config.folds, shuffle=True, random_state=config.seed)))
