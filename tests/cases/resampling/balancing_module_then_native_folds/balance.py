from imblearn.over_sampling import ADASYN


def even_out(X, y, seed):
    return ADASYN(random_state=seed).fit_resample(X, y)  # expect: LK104
