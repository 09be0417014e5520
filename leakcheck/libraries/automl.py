"""AutoGluon and FLAML."""

from leakcheck.libraries.api import Library, api, attributes, estimators, when

LIBRARY = Library("autogluon flaml", frameworks="autogluon flaml")

NAMES = {
    **api("frame", "TabularDataset", "data", frame=True, reads=True),
    **api(
        "frame", "TimeSeriesDataFrame", "data", frame=True, reads=True, methods="autogluon.frame"
    ),
    **api("same", "from_data_frame", "df:data", methods="autogluon.frame"),
    **api("read", "from_path", "path", frame=True, methods="autogluon.frame"),
    # `tuning_data` picks the models, their rounds and the weights of the ensemble.
    **estimators(
        "predictor",
        "TabularPredictor MultiModalPredictor",
        "label:target * learner_kwargs:ignored",
        methods="autogluon",
        keeps_best=True,
    ),
    **estimators(
        "regressor",
        "TimeSeriesPredictor",
        "target",
        methods="autogluon.series",
        target="target",
        forecasts=True,
        keeps_best=True,
    ),
    **estimators("predictor", "AutoML", methods="flaml", keeps_best=True),
    **api("optimise", "tune.run", "evaluation_function:objective"),
    **api("metric", "sklearn_metric_loss_score", "_ y_predict:predicted y_true:labels"),
}

_FIT = api("fit", "fit", "_ train_data:data tuning_data:watch")

METHODS = {
    "autogluon": {
        **_FIT,
        **api("predict", "predict", "_ data", hard=True),
        **api("predict", "predict_proba", "_ data"),
        **api("score", "evaluate", "_ data"),
        **api("score", "leaderboard", "_ data", ranks=True),
        **api("metric", "evaluate_predictions", "_ y_true:labels y_pred:predicted"),
        **api("tune_on", "calibrate_decision_threshold", "_ data:watch"),
    },
    "autogluon.series": {
        **_FIT,
        **api("predict", "predict", "_", ahead=True),
        **api("score", "evaluate", "_ data", ahead=True),
        **api("score", "leaderboard", "_ data", ahead=True, ranks=True),
    },
    "autogluon.frame": api(
        "holdout",
        "train_test_split",
        "data prediction_length:held_size",
        shuffle=False,
        by_time=True,
    ),
    "flaml": {
        **api(
            "fit",
            "fit",
            "_ X_train|dataframe:data y_train:labels * label:target "
            "X_val:watch y_val:watched_labels",
            unless=[when("task", "ts_forecast", "ts_forecast_panel", "forecast", forecasts=True)],
        ),
        **api("predict", "predict", "_ X:data", hard=True),
    },
}

ATTRIBUTES = {"flaml": attributes(best_settings="best_config", itself="model estimator")}
