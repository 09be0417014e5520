import pandas as pd
from lightgbm import LGBMClassifier
from sklearn.metrics import accuracy_score, log_loss
from sklearn.model_selection import StratifiedKFold, cross_val_predict


def main():
    mail = pd.read_csv("data/postcards.csv")
    y = mail.pop("returned")
    folds = StratifiedKFold(5, shuffle=True, random_state=1)
    chances = cross_val_predict(LGBMClassifier(random_state=1), mail, y, cv=folds)
    print("accuracy", accuracy_score(y, chances))
    print("log loss", log_loss(y, chances))  # expect: LK404


if __name__ == "__main__":
    main()
