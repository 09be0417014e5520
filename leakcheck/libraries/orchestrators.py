"""Kedro, Dagster, Metaflow, Airflow, Prefect and ZenML."""

from leakcheck.libraries.api import Library, api, builtin

LIBRARY = Library("kedro dagster metaflow airflow prefect zenml")

NAMES = {
    **builtin("node", "kedro.node kedro.Node", "func inputs outputs"),
    **builtin("nodes", "kedro.pipeline kedro.Pipeline", "pipe:nodes"),
    **api("configured", "dagster.AssetIn", "key:data"),
    **builtin("argument", "dagster.Output", "value:data"),
    **api("show", "dagster.MaterializeResult MetadataValue.float"),
    **builtin("parameter", "metaflow.Parameter", "_ default"),
    **builtin("next_steps", "FlowSpec.next", ""),
    **builtin("merge_artifacts", "FlowSpec.merge_artifacts", "_ inputs"),
    **builtin("python_operator", "airflow.*PythonOperator airflow.PythonVirtualenvOperator", ""),
    **builtin("xcom_push", "airflow.xcom_push", "_ key value"),
    **builtin("xcom_pull", "airflow.xcom_pull", "_ task_ids _ key"),
}

METHODS = {
    "Function": {
        **builtin("submit", "submit fn function entrypoint"),
        **api("identity", "with_options override configure"),
    },
    "any": api("identity", "result"),
}
