"""Prophet, and Nixtla's statsforecast, mlforecast, neuralforecast and utilsforecast."""

from leakcheck.libraries.api import Library, api, estimators, under

LIBRARY = Library(
    "prophet fbprophet statsforecast mlforecast neuralforecast utilsforecast",
    frameworks="prophet statsforecast mlforecast neuralforecast",
)

BACKTEST = {"folds": 5, "by_time": True}
"""The library cuts windows that move forward in time, and refits for each."""

SERIES = "the library loads them as one"
"""Why some rows are a time series."""

_MODEL = {"target": "y", "forecasts": True}
_ROWS = "df:data * target_col:target"
_CV = {"gives": "predictions", **BACKTEST}

NAMES = {
    **estimators(
        "regressor", "Prophet", "", methods="prophet", inputs=("ds", "y", "cap", "floor"), **_MODEL
    ),
    **api("cross_validate", "diagnostics.cross_validation", "model:estimator", **_CV),
    **estimators("regressor", "StatsForecast", "* df:data", methods="statsforecast", **_MODEL),
    **estimators(
        "regressor", "MLForecast AutoMLForecast NeuralForecast", "", methods="nixtla", **_MODEL
    ),
    **api("frame_metric", "performance_metrics plot_cross_validation_metric", _ROWS, target="y"),
    **api("frame_metric", "evaluation.evaluate losses.*", _ROWS, target="y"),
    **under("numpy", api("metric", "mae mse rmse smape", "y:labels y_hat:predicted")),
    **under("numpy", api("metric", "mape mase", "y:labels y_hat:predicted", order="matters")),
    **under("pytorch", api("opaque", "*")),
    **api("same", "fill_gaps", "df:data"),
    **api("show", "plot_series plot_plotly plot_components_plotly add_changepoints_to_plot"),
}

_NIXTLA = {
    **api("fit", "fit", f"_ {_ROWS} val_df:watch"),
    **api("predict", "predict", "_", ahead=True),
    **api("cross_validate", "cross_validation", f"estimator {_ROWS}", **_CV),
    **api("pair", "preprocess", "_ df:data", windows=True),
}

METHODS = {
    "prophet": {
        **api("fit", "fit", "_ df:data"),
        **api("predict", "predict", "_ df:data"),
        **api("add_input", "add_regressor", "_ name"),
        **api("identity", "add_seasonality add_country_holidays"),
    },
    "nixtla": _NIXTLA,
    "statsforecast": {
        **_NIXTLA,
        **api("fit", "forecast fit_predict", f"_ _ {_ROWS}", then="predict", ahead=True),
        **api("cross_validate", "cross_validation", f"estimator _ {_ROWS}", **_CV),
    },
}
