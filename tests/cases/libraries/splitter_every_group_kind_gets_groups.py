import pandas as pd
from sklearn import model_selection as ms
from sklearn.linear_model import LogisticRegression

PROTOCOLS = [ms.GroupKFold(5), ms.StratifiedGroupKFold(5), ms.LeaveOneGroupOut(), ms.LeavePGroupsOut(2)]


def main():
    naps = pd.read_csv("data/naps.csv").sort_values("subject_id")
    print(naps["subject_id"].value_counts())
    X, y = naps[["delta", "theta", "spindles"]], naps["stage"]
    for protocol in PROTOCOLS:
        model = LogisticRegression(class_weight="balanced")
        scores = ms.cross_val_score(model, X, y, groups=naps["subject_id"], cv=protocol)
        print(protocol, scores.mean(), scores.std())


if __name__ == "__main__":
    main()
