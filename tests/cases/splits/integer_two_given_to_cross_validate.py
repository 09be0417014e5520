from dataclasses import dataclass

import numpy as np
from sklearn.model_selection import cross_validate
from sklearn.naive_bayes import GaussianNB


@dataclass
class Protocol:
    folds: int = 2
    metric: str = "accuracy"

    def run(self, model, X, y):
        return cross_validate(model, X, y, cv=self.folds, scoring=self.metric)["test_score"]  # expect: LK305


def main():
    scores = Protocol().run(GaussianNB(), np.load("data/teas.npy"), np.load("data/estate.npy"))
    print(scores.mean(), scores.std())


if __name__ == "__main__":
    main()
