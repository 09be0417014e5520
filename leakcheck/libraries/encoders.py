"""category_encoders and UMAP."""

from leakcheck.libraries.api import Library, estimators, when

LIBRARY = Library("category_encoders umap")

NAMES = {
    **estimators(
        "transformer",
        "TargetEncoder CatBoostEncoder LeaveOneOutEncoder JamesSteinEncoder MEstimateEncoder "
        "WOEEncoder GLMMEncoder QuantileEncoder SummaryEncoder CountTargetEncoder",
        supervised=True,
    ),
    **estimators("transformer", "CountEncoder UMAP"),
    **estimators(
        "encoder",
        "OneHotEncoder OrdinalEncoder BinaryEncoder BaseNEncoder GrayEncoder HelmertEncoder "
        "SumEncoder PolynomialEncoder BackwardDifferenceEncoder RankHotEncoder MultiHotEncoder",
        unless=[when("mapping", kind="stateless")],
    ),
    **estimators("stateless", "HashingEncoder"),
    **estimators("union", "NestedCVWrapper PolynomialWrapper"),
}
