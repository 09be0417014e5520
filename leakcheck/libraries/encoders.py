"""category_encoders, Feature-engine and UMAP."""

from leakcheck.libraries.api import Library, estimators

LIBRARY = Library("category_encoders feature_engine umap")

NAMES = {
    **estimators(
        "transformer",
        "TargetEncoder CatBoostEncoder LeaveOneOutEncoder JamesSteinEncoder MEstimateEncoder "
        "WOEEncoder GLMMEncoder QuantileEncoder SummaryEncoder MeanEncoder WoEEncoder "
        "CountTargetEncoder DecisionTreeEncoder DecisionTreeDiscretiser",
        supervised=True,
    ),
    **estimators(
        "transformer",
        "CountEncoder CountFrequencyEncoder MeanMedianImputer EndTailImputer "
        "RandomSampleImputer EqualFrequencyDiscretiser EqualWidthDiscretiser UMAP",
    ),
    **estimators(
        "transformer",
        "RecursiveFeatureElimination RecursiveFeatureAddition SelectByShuffling MRMR "
        "SelectBySingleFeaturePerformance SelectByTargetMeanPerformance SelectByInformationValue",
        supervised=True,
        picks_columns=True,
    ),
    **estimators(
        "transformer", "DropCorrelatedFeatures SmartCorrelatedSelection", picks_columns=True
    ),
    **estimators("transformer", "DropConstantFeatures", mild=True, picks_columns=True),
    **estimators("transformer", "BoxCoxTransformer YeoJohnsonTransformer"),
    **estimators("transformer", "RareLabelEncoder Winsorizer OutlierTrimmer", mild=True),
    **estimators(
        "encoder",
        "OneHotEncoder OrdinalEncoder BinaryEncoder BaseNEncoder GrayEncoder HelmertEncoder "
        "SumEncoder PolynomialEncoder BackwardDifferenceEncoder RankHotEncoder MultiHotEncoder",
    ),
    # CategoricalImputer fills with a constant, unless it is told otherwise.
    **estimators("stateless", "HashingEncoder ArbitraryNumberImputer CategoricalImputer"),
    **estimators("stateless", "LogTransformer ReciprocalTransformer ArbitraryDiscretiser"),
}
