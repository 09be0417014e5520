"""imbalanced-learn."""

from leakcheck.libraries.api import api, estimators
from leakcheck.libraries.sklearn import METRIC, SEEDED

NAMES = {
    **estimators(
        "oversampler",
        "SMOTE SMOTEN SMOTENC ADASYN BorderlineSMOTE KMeansSMOTE SVMSMOTE RandomOverSampler "
        "SMOTEENN SMOTETomek",
        SEEDED,
        random=True,
    ),
    **estimators("undersampler", "RandomUnderSampler ClusterCentroids", SEEDED, random=True),
    **estimators(
        "undersampler",
        "NearMiss TomekLinks EditedNearestNeighbours RepeatedEditedNearestNeighbours AllKNN "
        "CondensedNearestNeighbour OneSidedSelection NeighbourhoodCleaningRule FunctionSampler "
        "InstanceHardnessThreshold",
    ),
    **estimators(
        "classifier",
        "BalancedBaggingClassifier BalancedRandomForestClassifier EasyEnsembleClassifier "
        "RUSBoostClassifier",
        balances=True,
    ),
    **estimators("pipeline", "Pipeline", "steps"),
    **estimators("pipeline", "make_pipeline"),
    **api("metric", "geometric_mean_score classification_report_imbalanced", METRIC),
    **api("metric", "sensitivity_score specificity_score", METRIC, order="matters"),
}

METHODS = {"estimator": api("resample", "fit_resample", "_ X:data y:labels")}
