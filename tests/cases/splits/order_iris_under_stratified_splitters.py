from sklearn.datasets import load_iris
from sklearn.model_selection import LeaveOneOut, StratifiedKFold, cross_val_score
from sklearn.tree import DecisionTreeClassifier


def main():
    X, y = load_iris(return_X_y=True)
    tree = DecisionTreeClassifier(random_state=0)
    for protocol in (5, StratifiedKFold(10), LeaveOneOut()):
        scores = cross_val_score(tree, X, y, cv=protocol)
        print(protocol, scores.mean(), scores.std())


if __name__ == "__main__":
    main()
