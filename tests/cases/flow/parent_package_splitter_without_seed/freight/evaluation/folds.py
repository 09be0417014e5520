from sklearn.model_selection import KFold

from .. import config


def splitter():
    return KFold(config.FOLDS, shuffle=True, random_state=config.SEED)  # expect: LK401
