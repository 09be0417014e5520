"""MLflow's metrics, and its models: in a folder, in a run, or in the registry."""

from leakcheck.libraries.api import Library, api

LIBRARY = Library("mlflow")

_MODEL = "sk_model|xgb_model|lgb_model|cb_model|pytorch_model|model:data"

NAMES = {
    **api(
        "save",
        "log_model",
        f"{_MODEL} artifact_path|name:path * registered_model_name:entry",
        logged=True,
    ),
    **api("save", "save_model", f"{_MODEL} path"),
    **api("read", "load_model", "model_uri:path", anything=True),
    **api("log_metrics", "log_metric", "key:name value:data"),
    **api("log_metrics", "log_metrics", "metrics:data"),
    **api("search_runs", "mlflow.search_runs", "* order_by"),
    **api("evaluate", "evaluate", "model data * targets:target"),
}
