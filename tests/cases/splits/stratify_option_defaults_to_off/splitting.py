from sklearn.model_selection import train_test_split


def hold_out(X, y, *, balanced=False, seed=0):
    return train_test_split(X, y, stratify=y if balanced else None, random_state=seed)  # expect: LK302
