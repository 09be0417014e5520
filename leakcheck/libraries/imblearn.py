"""imbalanced-learn."""

from leakcheck.libraries.api import Library, api, estimators
from leakcheck.libraries.sklearn import METRIC, SEEDED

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
        "RandomUnderSampler ClusterCentroids CondensedNearestNeighbour OneSidedSelection "
        "InstanceHardnessThreshold",
        SEEDED,
        random=True,
    ),
    **estimators(
        "undersampler",
        "NearMiss TomekLinks EditedNearestNeighbours RepeatedEditedNearestNeighbours AllKNN "
        "NeighbourhoodCleaningRule FunctionSampler",
    ),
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
    **api("splitter", "InstanceHardnessCV", "* n_splits:folds", folds=5, stratified=True),
    **api(
        "metric",
        "sensitivity_score specificity_score sensitivity_specificity_support geometric_mean_score "
        "classification_report_imbalanced macro_averaged_mean_absolute_error",
        METRIC,
        order="matters",
    ),
}

METHODS = {"estimator": api("resample", "fit_resample", "_ X:data y:labels")}
