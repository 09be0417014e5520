"""sktime. Its hundreds of estimators are told apart by the package that they stand in."""

from leakcheck.libraries.api import Library, api, attributes, estimators, under, when
from leakcheck.libraries.forecasting import BACKTEST, SERIES

LIBRARY = Library("sktime", frameworks="sktime")

_METRIC = "y_true:labels y_pred:predicted"
_FORECASTER = {"methods": "sktime", "forecasts": True}

_SPLITS = {
    **api(
        "holdout",
        "temporal_train_test_split",
        "y:data X:labels test_size:held_size train_size:training_size",
        shuffle=False,
        by_time=True,
    ),
    **api(
        "splitter",
        "ExpandingWindowSplitter SlidingWindowSplitter CutoffSplitter ExpandingGreedySplitter "
        "SlidingGreedySplitter ExpandingSlidingWindowSplitter ExpandingCutoffSplitter "
        "CutoffFhSplitter",
        "",
        by_time=True,
    ),
    **api(
        "splitter",
        "SingleWindowSplitter TemporalTrainTestSplitter",
        "",
        by_time=True,
        resamples=True,
        folds=1,
    ),
}

_FORECASTING = {
    **_SPLITS,
    **api("same", "ForecastingHorizon", "values:data"),
    **api("cross_validate", "evaluate", "forecaster:estimator cv y:data", **BACKTEST),
    **estimators(
        "search",
        "*SearchCV",
        "forecaster:estimator cv param_grid|param_distributions:grid",
        **_FORECASTER,
    ),
    **estimators(
        "pipeline", "TransformedTargetForecaster ForecastingPipeline", "steps", **_FORECASTER
    ),
    **api(
        "metric",
        "*_percentage_error *_scaled_error",
        _METRIC,
        order="matters",
        unless=[when("symmetric", order=None)],
    ),
    **api("metric", "*_error relative_loss", _METRIC),
    **api("configured", "*Error *Loss CRPS", "", measures=True, methods="sktime.metric"),
    **api("opaque", "make_forecasting_scorer"),
    **estimators("regressor", "*", "", **_FORECASTER),
}

_TRANSFORMATIONS = {
    **estimators(
        "transformer",
        "Detrender Deseasonalizer ConditionalDeseasonalizer STLTransformer MSTL BoxCoxTransformer "
        "TabularToSeriesAdaptor PCATransformer ThetaLinesTransformer",
    ),
    **estimators(
        "transformer",
        "Imputer",
        "method",
        unless=[when("method", "constant", "ffill", "pad", kind="stateless")],
    ),
    # They take their biases from the quantiles of a few series.
    **estimators("transformer", "MiniRocket MiniRocketMultivariate MultiRocket", mild=True),
    **estimators(
        "transformer",
        "TSFreshRelevantFeatureExtractor RandomShapeletTransform ShapeletTransform "
        "SupervisedIntervals FeatureSelection ElbowClassSum ElbowClassPairwise",
        supervised=True,
    ),
    **estimators("pipeline", "TransformerPipeline", "steps"),
    **estimators("union", "FeatureUnion"),
    **estimators("stateless", "Lag WindowSummarizer", picks_columns=True, lags=True),
    **estimators("stateless", "*"),
}

NAMES = {
    **_SPLITS,
    **under("forecasting", _FORECASTING),
    **under("transformations", _TRANSFORMATIONS),
    **estimators("search", "model_selection.TSCGridSearchCV", "estimator param_grid:grid"),
    **api("opaque", "classification.evaluate"),
    **estimators("classifier", "classification.*"),
    **estimators("regressor", "regression.*"),
    **api(
        "bundled",
        "load_airline load_lynx load_shampoo_sales load_macroeconomic load_solar load_PBS_dataset",
        "",
        timed=SERIES,
    ),
    **api("bundled", "load_longley load_uschange", "", timed=SERIES, return_X_y=True),
    **api(
        "bundled",
        "load_arrow_head load_basic_motions load_gunpoint load_italy_power_demand load_osuleaf "
        "load_japanese_vowels load_unit_test load_acsf1 load_plaid",
        "split:subset",
        return_X_y=True,
    ),
    **api("show", "plot_series plot_correlations plot_windows"),
}

METHODS = {
    "sktime.metric": api("measure", "evaluate evaluate_by_index"),
    "splitter": api("folds", "split_series", "_ y:data", gives="rows")
    | api("folds", "split_loc", "_ y:data"),
    "sktime": {
        **api("fit", "fit", "_ y:data X:covariates"),
        **api("fit", "fit_predict", "_ y:data X:covariates", then="predict", ahead=True),
        **api("predict", "predict predict_interval predict_quantiles", "_ fh:data"),
        **api("score", "score", "_ y:data"),
        **api("identity", "update"),
        **api("clone", "clone", "estimator"),
    },
}

ATTRIBUTES = {"estimator": attributes(best_model="best_forecaster_")}
