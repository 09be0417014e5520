"""Feature-engine."""

from leakcheck.libraries.api import Library, estimators, when

LIBRARY = Library("feature_engine")

NAMES = {
    **estimators(
        "transformer",
        "MeanEncoder WoEEncoder DecisionTreeEncoder DecisionTreeDiscretiser DecisionTreeFeatures",
        supervised=True,
    ),
    **estimators(
        "encoder",
        "OrdinalEncoder",
        "encoding_method",
        unless=[when("encoding_method", None, "ordered", kind="transformer", supervised=True)],
    ),
    **estimators(
        "transformer",
        "CountFrequencyEncoder MeanMedianImputer EndTailImputer RandomSampleImputer "
        "EqualFrequencyDiscretiser EqualWidthDiscretiser GeometricWidthDiscretiser "
        "BoxCoxTransformer YeoJohnsonTransformer",
    ),
    **estimators("transformer", "MeanNormalizationScaler", rescales=True),
    **estimators(
        "stateless",
        "CategoricalImputer",
        "imputation_method",
        unless=[when("imputation_method", "frequent", kind="transformer")],
    ),
    **estimators(
        "stateless", "LogCpTransformer", unless=[when("C", None, "auto", kind="transformer")]
    ),
    **estimators(
        "stateless",
        "CyclicalFeatures",
        unless=[when("max_values", None, kind="transformer", mild=True)],
    ),
    **estimators("transformer", "RareLabelEncoder Winsorizer OutlierTrimmer", mild=True),
    **estimators(
        "encoder",
        "OneHotEncoder",
        "top_categories",
        unless=[when("top_categories", kind="transformer", mild=True)],
    ),
    **estimators("encoder", "StringSimilarityEncoder MatchCategories AddMissingIndicator"),
    **estimators(
        "transformer",
        "RecursiveFeatureElimination RecursiveFeatureAddition SelectByShuffling "
        "SelectBySingleFeaturePerformance",
        supervised=True,
        picks_columns=True,
        cv=True,
    ),
    **estimators(
        "transformer",
        "SelectByTargetMeanPerformance ProbeFeatureSelection",
        supervised=True,
        picks_columns=True,
        cv="unscored",
    ),
    **estimators(
        "transformer", "SelectByInformationValue MRMR", supervised=True, picks_columns=True
    ),
    **estimators(
        "transformer",
        "DropCorrelatedFeatures DropHighPSIFeatures SmartCorrelatedSelection",
        picks_columns=True,
        unless=[when("selection_method", "model_performance", "corr_with_target", supervised=True)],
    ),
    **estimators(
        "transformer", "DropConstantFeatures DropDuplicateFeatures", mild=True, picks_columns=True
    ),
    **estimators(
        "stateless",
        "ArbitraryNumberImputer ArbitraryDiscretiser ArbitraryOutlierCapper DropMissingData "
        "LogTransformer ReciprocalTransformer PowerTransformer ArcsinTransformer "
        "ArcSinhTransformer",
    ),
    # These may drop the columns that they read.
    **estimators(
        "stateless",
        "DropFeatures MatchVariables MathFeatures RelativeFeatures GeoDistanceFeatures "
        "DatetimeFeatures DatetimeSubtraction DatetimeOrdinal TextFeatures",
        picks_columns=True,
    ),
    **estimators(
        "stateless",
        "LagFeatures WindowFeatures ExpandingWindowFeatures",
        picks_columns=True,
        lags=True,
    ),
    **estimators("union", "SklearnTransformerWrapper"),
    **estimators("pipeline", "Pipeline", "steps"),
    **estimators("pipeline", "make_pipeline"),
}
