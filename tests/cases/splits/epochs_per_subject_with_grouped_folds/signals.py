import numpy as np


def epochs(subjects):
    X, y, who = [], [], []
    for subject_id, handed in zip(subjects["subject_id"], subjects["handed"]):
        for trial in np.load(f"data/grip/{subject_id}.npy"):
            X.append([trial.mean(), trial.std(), trial.max()])
            y.append(handed)
            who.append(subject_id)
    return np.array(X), np.array(y), np.array(who)
