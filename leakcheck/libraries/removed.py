"""Names that the libraries have dropped, and that old code still uses."""

from leakcheck.libraries.api import Library, api, under
from leakcheck.libraries.sklearn import NAMES as CURRENT

LIBRARY = Library("sklearn")

_RENAMED = {
    "Imputer": "SimpleImputer",
    "RandomizedPCA": "PCA",
    "LDA": "LinearDiscriminantAnalysis",
    "QDA": "QuadraticDiscriminantAnalysis",
    "GMM": "GaussianMixture",
    "RandomizedLasso": "SelectFromModel",
    "RandomizedLogisticRegression": "SelectFromModel",
    "jaccard_similarity_score": "jaccard_score",
    "plot_confusion_matrix": "from_estimator",
    "plot_roc_curve": "from_estimator",
    "plot_precision_recall_curve": "from_estimator",
    "fetch_mldata": "fetch_openml",
}

_FOLDS = "n_folds:folds shuffle random_state:seed"
_ROUNDS = "n_iter:folds _ _ random_state:seed"
_SPLITTERS = {
    **api("splitter", "KFold", f"_ {_FOLDS}", folds=3, iterable=True),
    **api(
        "splitter", "StratifiedKFold", f"y:labels {_FOLDS}", folds=3, stratified=True, iterable=True
    ),
    **api("splitter", "ShuffleSplit", f"_ {_ROUNDS}", shuffle=True, resamples=True, iterable=True),
    **api(
        "splitter",
        "StratifiedShuffleSplit",
        f"y:labels {_ROUNDS}",
        shuffle=True,
        resamples=True,
        stratified=True,
        iterable=True,
    ),
    **api("splitter", "LeaveOneOut LeavePOut", "", exhaustive=True, iterable=True),
    **api("splitter", "LabelKFold LeaveOneLabelOut", "", by_group=True, iterable=True),
}
NAMES = under("cross_validation", _SPLITTERS) | {old: CURRENT[new] for old, new in _RENAMED.items()}

METHODS = {
    "estimator": {
        **api("resample", "fit_sample", "_ X:data y:labels"),
        **api("learned_value", "get_feature_names"),
    }
}
