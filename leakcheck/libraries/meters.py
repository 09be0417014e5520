"""What the meters of `evaluate`, TorchMetrics and Keras compute, where the input matters."""

from leakcheck.libraries.api import Library, Table, api, when

LIBRARY = Library("evaluate")

_BY_NAME = "* references:labels predictions|prediction_scores:predicted"
_TORCH = "preds:predicted target:labels"

NAMES: Table = {}

METHODS = {
    "metric": {
        **api("metric", "roc_auc brier_score", _BY_NAME, needs_scores=True, order="matters"),
        **api(
            "metric",
            "precision recall r_squared mape",
            _BY_NAME,
            order="matters",
            unless=[when("average", "micro", order=None)],
        ),
        **api(
            "metric",
            "AUROC BinaryAUROC MulticlassAUROC MultilabelAUROC AveragePrecision "
            "BinaryAveragePrecision MulticlassAveragePrecision MultilabelAveragePrecision",
            _TORCH,
            needs_scores=True,
        ),
        **api(
            "metric",
            "BinaryPrecision BinaryRecall",
            _TORCH,
            order="matters",
        ),
        **api("metric", "AUC", "y_true:labels y_pred:predicted", needs_scores=True),
    }
}
