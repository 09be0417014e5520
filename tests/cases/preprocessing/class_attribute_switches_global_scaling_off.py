import numpy as np
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import StandardScaler
from sklearn.tree import DecisionTreeRegressor


class Experiment:
    scale_everything = True

    def run(self, X, y):
        if self.scale_everything:
            X = StandardScaler().fit_transform(X)
        X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
        return self.model().fit(X_train, y_train).score(X_test, y_test)


class TreeExperiment(Experiment):
    scale_everything = False

    def model(self):
        return DecisionTreeRegressor(random_state=0)


def main():
    print(TreeExperiment().run(np.load("data/canoes.npy"), np.load("data/speed.npy")))


if __name__ == "__main__":
    main()
