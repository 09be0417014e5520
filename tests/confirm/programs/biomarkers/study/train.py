import logging

import pandas as pd
from sklearn.model_selection import StratifiedKFold, cross_val_score
from sklearn.naive_bayes import GaussianNB

from .panel import Panel

log = logging.getLogger("study")


def main():
    logging.basicConfig(level=logging.INFO)
    genes = pd.read_csv("data/genes.csv")
    outcome = genes.pop("responder")
    panel = Panel(size=25).build(genes, outcome)
    folds = StratifiedKFold(2, shuffle=True, random_state=3)  # measure: LK305 confirmed
    scores = cross_val_score(GaussianNB(), panel, outcome, cv=folds, scoring="roc_auc")
    log.info("spread %.2f, AUC %.4f", scores.std(), scores.mean())


if __name__ == "__main__":
    main()
