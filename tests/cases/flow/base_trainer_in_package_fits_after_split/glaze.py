import pandas as pd
from core.base import Trainer
from sklearn.preprocessing import QuantileTransformer
from sklearn.svm import SVR


class GlazeTrainer(Trainer):
    def preprocess(self, train, test):
        ranks = QuantileTransformer(random_state=11).fit(train)
        return map(ranks.transform, (train, test))


if __name__ == "__main__":
    tiles = pd.read_csv("data/glazes.csv")
    print(GlazeTrainer().run(SVR(), tiles.drop(columns="gloss"), tiles["gloss"]))
