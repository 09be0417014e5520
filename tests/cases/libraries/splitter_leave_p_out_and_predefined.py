import pandas as pd
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.model_selection import LeavePOut, PredefinedSplit, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler


def main():
    skulls = pd.read_csv("data/skulls.csv").sort_values("species")
    X, y = skulls[["length", "breadth", "orbit"]], skulls["species"]
    model = make_pipeline(StandardScaler(), LinearDiscriminantAnalysis())
    for protocol in (LeavePOut(2), PredefinedSplit(skulls["fold"])):
        scores = cross_val_score(model, X, y, cv=protocol)
        print(scores.mean(), scores.std())


if __name__ == "__main__":
    main()
