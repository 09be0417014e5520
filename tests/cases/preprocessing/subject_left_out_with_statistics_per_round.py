import numpy as np
import pandas as pd
from sklearn.svm import SVC

INPUTS = ["pulse", "skin"]


def rounds(naps):
    for subject in naps["subject_id"].unique():
        yield naps[naps["subject_id"] != subject], naps[naps["subject_id"] == subject]


def main():
    scores = []
    for rest, one in rounds(pd.read_csv("data/naps.csv")):
        centre, spread = rest[INPUTS].mean(), rest[INPUTS].std()
        model = SVC().fit((rest[INPUTS] - centre) / spread, rest["stage"])
        scores.append(model.score((one[INPUTS] - centre) / spread, one["stage"]))
    print(np.mean(scores), np.std(scores))


if __name__ == "__main__":
    main()
