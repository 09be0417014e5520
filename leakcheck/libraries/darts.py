"""darts."""

from leakcheck.libraries.api import Library, api, estimators, under, when
from leakcheck.libraries.forecasting import BACKTEST, SERIES

LIBRARY = Library("darts")

_METRIC = "actual_series:labels pred_series:predicted"
_SERIES = "series:data * past_covariates|future_covariates:covariates"
_MODEL = {"methods": "darts", "forecasts": True}

NAMES = {
    **api("same", "from_dataframe from_series from_values", "df|pd_series|values:data"),
    **api("same", "from_group_dataframe", "df:data", each=True),
    **api("same", "from_times_and_values", "_ values:data"),
    **api("stack", "concatenate", "series:data axis"),
    **api("same", "fill_missing_values", "series:data"),
    **api("read", "from_csv", "filepath_or_buffer:path", timed=SERIES),
    **api("bundled", "datasets.*", "", timed=SERIES, methods="darts.data"),
    # The calendar is known in advance, so nothing that is learned from it leaks.
    **api("opaque", "timeseries_generation.*"),
    **api("tune_on", "models.gridsearch", "_ series:data * val_series:watch", **_MODEL),
    **api("holdout", "train_test_split", "data test_size:held_size", shuffle=False, by_time=True),
    **api(
        "configured",
        "models.MovingAverageFilter",
        "_ centered",
        methods="darts.centred",
        unless=[when("centered", False, methods="darts.trailing")],
    ),
    **estimators("regressor", "models.*", "* pl_trainer_kwargs:callbacks", **_MODEL),
    **estimators("transformer", "Scaler BoxCox", each=True),
    **estimators("encoder", "StaticCovariatesTransformer"),
    **estimators(
        "stateless", "Diff Mapper InvertibleMapper MissingValuesFiller WindowTransformer", each=True
    ),
    **estimators("pipeline", "Pipeline", "transformers:steps", each=True),
    **under(
        "metrics",
        api("metric", "mape wmape ope marre mase msse rmsse r2_score", _METRIC, order="matters")
        | api("metric", "*", _METRIC),
    ),
}

METHODS = {
    "darts.data": api("identity", "load"),
    "darts.centred": api("window", "filter", "_ series:data", reduces=True, center=True),
    "darts.trailing": api("window", "filter", "_ series:data", reduces=True),
    "darts": {
        **api("fit", "fit", f"_ {_SERIES} val_series:watch"),
        **api("predict", "predict", "_", ahead=True),
        **api("cross_validate", "backtest", f"estimator {_SERIES} retrain:refits", **BACKTEST),
        **api(
            "cross_validate",
            "historical_forecasts",
            f"estimator {_SERIES} retrain:refits",
            gives="predictions",
            **BACKTEST,
        ),
    },
    "data": {
        **api(
            "holdout",
            "split_before split_after",
            "data split_point:held_size",
            shuffle=False,
            by_time=True,
        ),
        **api("take", "drop_after", "data split_point:key"),
        **api("take", "drop_before", "data split_point:key", end="skip"),
        **api("same", "pd_dataframe pd_series all_values univariate_values"),
    },
}
