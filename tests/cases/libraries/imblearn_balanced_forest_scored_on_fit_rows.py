import pandas as pd
from imblearn.ensemble import BalancedRandomForestClassifier
from imblearn.metrics import classification_report_imbalanced


class LeakDetector:
    def __init__(self):
        self.forest = BalancedRandomForestClassifier(n_estimators=300, random_state=0)

    def study(self, pipes):
        X, y = pipes.drop(columns="burst"), pipes["burst"]
        self.forest.fit(X, y)
        return classification_report_imbalanced(y, self.forest.predict(X))  # expect: LK201


if __name__ == "__main__":
    print(LeakDetector().study(pd.read_csv("data/pipes.csv")))
