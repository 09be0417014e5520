"""A cheap test for files that cannot hold a split, a fit or a score."""

import re

# Each pattern opens with a literal, which makes searching for it many times as fast.
_EVENTS = (
    r"\.fit(?<!Panel\.fit)\s*[(,)]",  # rich's panels are common in code that has no model
    r"\.(?:partial_fit|train_on_batch|backward|adapt|predict\w*|train|cv)\s*[(,)]",
    r"\.fit_(?:transform|predict|resample|sample|generator|on_texts)",
    *("train_test_split", "random_split", "KFold", "ShuffleSplit", "TimeSeriesSplit", r"CV\("),
    *("PredefinedSplit", r"Leave(?:One|P)\w*Out", "cross_val(?:_|idate)", "GradientTape"),
    *("learning_curve", "validation_curve", "permutation_test_score"),
    *("sklearn", "imblearn", "xgboost", "lightgbm", "catboost"),
)
_TRAINING_SET = (
    r"train(?<!strain)\w*(?:[\"']\])?\s*[=,.)\[]",
    r"trn(?<![a-w]trn)(?![a-w])",
    r"tr(?:(?<=\b[xy]tr)|(?<=\b[xy]_tr)|(?<=df_tr)|(?<=i[dn][xds]_tr)|(?<=data_tr))(?![a-z])",
    r"tr(?<!\wtr)(?:_(?:x|y|df|data|i[dn][xds])|x\b|, *(?:te|ts|va)| *= *[\w.]+(?:\[|sample))",
)
_HELD_OUT_SET = r"test|val|tst|hold|held|dev|cv|(?<![a-w])(?:te|va)(?![a-z])"


def may_matter(text: str) -> bool:
    """Whether a file may split rows or fit to them itself, whatever it imports."""
    if any(re.search(event, text) for event in _EVENTS):
        return True
    names = text.lower()
    return any(re.search(n, names) for n in _TRAINING_SET) and bool(re.search(_HELD_OUT_SET, names))
