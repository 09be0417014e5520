from functools import partial

import numpy as np
from imblearn.over_sampling import SMOTE
from runner import Runner
from sklearn.linear_model import LogisticRegression


def main():
    runner = Runner(partial(LogisticRegression, max_iter=500), SMOTE(random_state=0).fit_resample)
    print(runner.scores(np.load("data/alarms.npy"), np.load("data/real.npy")).describe())


if __name__ == "__main__":
    main()
