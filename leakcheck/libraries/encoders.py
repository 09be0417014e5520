"""category_encoders, Feature-engine and UMAP."""

from leakcheck.libraries.api import estimators

NAMES = {
    **estimators(
        "transformer",
        "TargetEncoder CatBoostEncoder LeaveOneOutEncoder JamesSteinEncoder MEstimateEncoder "
        "WOEEncoder GLMMEncoder QuantileEncoder SummaryEncoder MeanEncoder WoEEncoder "
        "DecisionTreeEncoder DecisionTreeDiscretiser",
        supervised=True,
    ),
    **estimators(
        "transformer",
        "CountEncoder CountFrequencyEncoder MeanMedianImputer CategoricalImputer EndTailImputer "
        "RandomSampleImputer EqualFrequencyDiscretiser EqualWidthDiscretiser UMAP",
    ),
    **estimators("transformer", "RareLabelEncoder Winsorizer OutlierTrimmer", mild=True),
    **estimators(
        "encoder",
        "OneHotEncoder OrdinalEncoder BinaryEncoder BaseNEncoder GrayEncoder HelmertEncoder "
        "SumEncoder PolynomialEncoder BackwardDifferenceEncoder RankHotEncoder",
    ),
    **estimators("stateless", "HashingEncoder ArbitraryNumberImputer"),
}
