"""MLflow's metrics, and its models: in a folder, in a run, or in the registry."""

from leakcheck.libraries.api import Library, api, builtin

LIBRARY = Library("mlflow")

_MODEL = "sk_model|xgb_model|lgb_model|cb_model|pytorch_model|spark_model|pr_model|model:data"

NAMES = {
    **api(
        "save",
        "log_model",
        f"{_MODEL} artifact_path|name:path * registered_model_name:entry",
        logged=True,
    ),
    **api("save", "save_model", f"{_MODEL} path"),
    **builtin("path", "get_artifact_uri", start=("runs:/run",)),
    **builtin("register", "register_model", "model_uri:path name:entry"),
    **api("read", "load_model", "model_uri:path", anything=True),
    **api("log_metrics", "log_metric", "key:name value:data"),
    **api("log_metrics", "log_metrics", "metrics:data"),
    **api("search_runs", "mlflow.search_runs", "* order_by"),
    **api("evaluate", "evaluate", "model data * targets:target predictions:output"),
    **api("same", "from_pandas from_numpy from_spark", "df|features:data"),
    **api("configured", "MlflowClient", "", methods="mlflow"),
}

METHODS = {
    "mlflow": {
        **api("search_runs", "search_runs", "_ _ _ _ _ order_by"),
        **api("log_metrics", "log_metric", "_ _ key:name value:data"),
    }
}
