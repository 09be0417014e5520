from abc import ABC, abstractmethod

from sklearn.model_selection import train_test_split


class Trainer(ABC):
    @abstractmethod
    def preprocess(self, train, test): ...

    def run(self, model, X, y):
        X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=11)
        X_train, X_test = self.preprocess(X_train, X_test)
        return model.fit(X_train, y_train).score(X_test, y_test)
