from sklearn.datasets import load_wine
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.model_selection import LeaveOneOut, StratifiedKFold, cross_val_score

PROTOCOLS = {"integer": 5, "stratified": StratifiedKFold(10), "one out": LeaveOneOut()}


def main():
    X, y = load_wine(return_X_y=True)
    for name, protocol in PROTOCOLS.items():
        scores = cross_val_score(LinearDiscriminantAnalysis(), X, y, cv=protocol)
        print(f"{name}: {scores.mean():.3f} +/- {scores.std():.3f}")


if __name__ == "__main__":
    main()
