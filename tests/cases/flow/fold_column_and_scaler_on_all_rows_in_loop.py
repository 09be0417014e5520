import numpy as np
import pandas as pd
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVR

INPUTS = ["twist", "fibre_length", "count"]


def main():
    yarns = pd.read_csv("data/yarns.csv").sample(frac=1, random_state=7)
    yarns["fold"] = np.arange(len(yarns)) % 5
    scores = []
    for fold in range(5):
        kept, held = yarns[yarns["fold"] != fold], yarns[yarns["fold"] == fold]
        scaler = StandardScaler().fit(yarns[INPUTS])  # expect: LK102
        model = SVR().fit(scaler.transform(kept[INPUTS]), kept["tenacity"])
        scores.append(model.score(scaler.transform(held[INPUTS]), held["tenacity"]))
    print(np.mean(scores), np.std(scores))


if __name__ == "__main__":
    main()
