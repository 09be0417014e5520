"""imbalanced-learn."""

from leakcheck.libraries.api import Library, api, estimators, when
from leakcheck.libraries.sklearn import SEEDED
from leakcheck.libraries.sklearn_metrics import METRIC

LIBRARY = Library("imblearn", frameworks="imblearn", unimported="imblearn")

NAMES = {
    **estimators(
        "oversampler",
        "SMOTE SMOTEN SMOTENC ADASYN BorderlineSMOTE KMeansSMOTE SVMSMOTE RandomOverSampler "
        "SMOTEENN SMOTETomek",
        SEEDED,
        random=True,
    ),
    **estimators(
        "undersampler",
        "RandomUnderSampler ClusterCentroids CondensedNearestNeighbour InstanceHardnessThreshold",
        SEEDED,
        random=True,
    ),
    **estimators("undersampler", "NearMiss"),
    # These only drop rows near the border between the classes.
    **estimators("undersampler", "OneSidedSelection", SEEDED, random=True, leaves_imbalance=True),
    **estimators(
        "undersampler",
        "EditedNearestNeighbours RepeatedEditedNearestNeighbours AllKNN",
        leaves_imbalance=True,
    ),
    **estimators(
        "undersampler",
        "TomekLinks NeighbourhoodCleaningRule",
        leaves_imbalance=True,
        keeps_order=True,
    ),
    **estimators("undersampler", "FunctionSampler", keeps_order=True),
    **estimators(
        "classifier",
        "BalancedBaggingClassifier BalancedRandomForestClassifier EasyEnsembleClassifier "
        "RUSBoostClassifier",
        SEEDED,
        random=True,
        balances=True,
    ),
    **estimators("pipeline", "Pipeline", "steps"),
    **estimators("pipeline", "make_pipeline"),
    **api("sample", "make_imbalance", SEEDED, whole=True, many=True, unbalances=True),
    **api("splitter", "InstanceHardnessCV", "* n_splits:folds", folds=5, stratified=True),
    **api(
        "metric",
        "sensitivity_score specificity_score sensitivity_specificity_support geometric_mean_score "
        "classification_report_imbalanced macro_averaged_mean_absolute_error",
        METRIC,
        order="matters",
        unless=[when("average", "micro", order=None)],
    ),
}

METHODS = {"estimator": api("resample", "fit_resample", "_ X:data y:labels")}
