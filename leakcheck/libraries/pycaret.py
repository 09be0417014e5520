"""PyCaret's classification, regression and forecasting experiments, as functions and as objects."""

from leakcheck.libraries.api import Library, Table, api, builtin, under

LIBRARY = Library("pycaret", frameworks="pycaret")

SPLITTERS = {
    "kfold": "sklearn.KFold",
    "stratifiedkfold": "sklearn.StratifiedKFold",
    "groupkfold": "sklearn.GroupKFold",
    "timeseries": "sklearn.TimeSeriesSplit",
}
_TRAINING = "compare_models create_model tune_model ensemble_model blend_models stack_models"


def _experiment(own: str, task: str) -> Table:
    is_classifier = task == "classifier"
    return {
        **builtin(
            "set_up",
            "setup",
            f"{own} data * test_data:watch session_id:seed train_size:training_size "
            "data_split_shuffle:shuffle",
            task=task,
            stratified=is_classifier,
            fold_strategy="stratifiedkfold" if is_classifier else "kfold",
            generator="python",
        ),
        **builtin("train_in_experiment", f"{_TRAINING} calibrate_model automl", own),
        **builtin("experiment_part", "get_config", f"{own} variable:name"),
        **builtin("finalize", "finalize_model", f"{own} estimator"),
        **builtin("predict_in_experiment", "predict_model", f"{own} estimator data"),
    }


def _forecasting(own: str) -> Table:
    """A finalised forecaster predicts the steps after all the rows, which nothing scores."""
    table = _experiment(own, "regressor")
    setup = table["setup"].but(
        experiment="forecaster", shuffle=False, by_time=True, fold_strategy="timeseries"
    )
    return table | {"setup": setup} | api("opaque", "finalize_model")


NAMES = {
    **api("opaque", " ".join(_experiment("", "")), ""),  # In experiments of other kinds.
    **under("classification", _experiment("", "classifier")),
    **under("regression", _experiment("", "regressor")),
    **under("time_series", _forecasting("")),
    **api("configured", "TSForecastingExperiment", "", methods="pycaret.forecaster"),
    **api("configured", "ClassificationExperiment", "", methods="pycaret.classifier"),
    **api("configured", "RegressionExperiment", "", methods="pycaret.regressor"),
    **api("read", "get_data", "dataset:path", frame=True),
    **api("show", "plot_model evaluate_model interpret_model"),
    **api("save", "save_model", "model:data model_name:path"),
    **api("read", "load_model", "model_name:path", anything=True),
}

METHODS = {f"pycaret.{task}": _experiment("_", task) for task in ("classifier", "regressor")}
METHODS["pycaret.forecaster"] = _forecasting("_")
