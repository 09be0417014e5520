import numpy as np


def rows_of(people):
    X, y = [], []
    for subject_id, handed in zip(people["subject_id"], people["handed"], strict=True):
        for stroke in np.load(f"data/pens/{subject_id}.npy"):
            X.append((stroke - stroke.mean()) / stroke.std())
            y.append(handed)
    return np.array(X), np.array(y)
