from sklearn.feature_selection import SelectKBest, f_classif
from sklearn.preprocessing import StandardScaler


class Panel:
    """The genes that go into the assay."""

    def __init__(self, size):
        self.scaler = StandardScaler()
        self.selector = SelectKBest(f_classif, k=size)

    def build(self, expression, outcome):
        scaled = self.scaler.fit_transform(expression)  # measure: LK102 negligible
        return self.selector.fit_transform(scaled, outcome)  # measure: LK102 confirmed
