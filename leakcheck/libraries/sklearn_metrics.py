"""The metrics, scorers and displays of scikit-learn."""

from leakcheck.libraries.api import api, when

METRIC = "y_true:labels y_pred|y_score|y_proba|y_prob|probas_pred|pred_decision:predicted"
_MICRO = when("average", "micro", order=None)
_WEIGHTED = when("average", "weighted", order="matters")

METRICS = {
    **api(
        "metric",
        "accuracy_score matthews_corrcoef hamming_loss zero_one_loss mean_squared_error max_error "
        "mean_absolute_error root_mean_squared_error median_absolute_error mean_squared_log_error "
        "root_mean_squared_log_error",
        METRIC,
    ),
    # Recall that is weighted by the classes is the accuracy.
    **api(
        "metric",
        "recall_score",
        METRIC,
        order="matters",
        unless=[when("average", "micro", "weighted", order=None)],
    ),
    **api("metric", "f1_score jaccard_score", METRIC, unless=[_WEIGHTED]),
    **api(
        "metric",
        "precision_score precision_recall_fscore_support",
        METRIC,
        order="matters",
        unless=[_MICRO],
    ),
    **api(
        "metric",
        "fbeta_score",
        METRIC,
        order="matters",
        unless=[when("beta", 1, order=None), _MICRO, _WEIGHTED],
    ),
    **api(
        "metric",
        "mean_pinball_loss",
        METRIC,
        order="matters",
        unless=[when("alpha", None, 0.5, order=None)],
    ),
    **api("metric", "mean_tweedie_deviance", METRIC, unless=[when("power", order="matters")]),
    **api("metric", "cohen_kappa_score", "y1:labels y2:predicted"),
    **api(
        "metric",
        "r2_score explained_variance_score balanced_accuracy_score classification_report "
        "class_likelihood_ratios mean_absolute_percentage_error mean_poisson_deviance "
        "mean_gamma_deviance d2_absolute_error_score d2_tweedie_score d2_pinball_score",
        METRIC,
        order="matters",
    ),
    **api("metric", "confusion_matrix multilabel_confusion_matrix", METRIC, order="transposes"),
    **api(
        "metric",
        "roc_auc_score average_precision_score log_loss brier_score_loss d2_log_loss_score "
        "d2_brier_score hinge_loss top_k_accuracy_score ndcg_score dcg_score coverage_error "
        "label_ranking_loss label_ranking_average_precision_score calibration_curve",
        METRIC,
        needs_scores=True,
        order="matters",
    ),
    **api(
        "metric",
        "roc_curve precision_recall_curve det_curve metric_at_thresholds "
        "confusion_matrix_at_thresholds",
        METRIC,
        needs_scores=True,
        curve=True,
    ),
    **api("metric", "from_predictions", METRIC, shows=True),
    **api(
        "metric",
        "RocCurveDisplay.from_predictions PrecisionRecallDisplay.from_predictions "
        "DetCurveDisplay.from_predictions CalibrationDisplay.from_predictions",
        METRIC,
        shows=True,
        needs_scores=True,
    ),
    **api("score", "from_estimator", "_ X:data y:labels"),
    **api(
        "metric", "ConfusionMatrixDisplay.from_predictions", METRIC, shows=True, order="transposes"
    ),
    **api("show", "PartialDependenceDisplay.from_estimator DecisionBoundaryDisplay.from_estimator"),
    **api("show", "partial_dependence plot_partial_dependence from_cv_results"),
    **api("area", "auc"),
    **api(
        "configured",
        "get_scorer make_scorer",
        "score_func|scoring:metric",
        scores=True,
        hard=True,
        unless=[
            *(
                when(name, hard=False)
                for name in ("needs_proba", "needs_threshold", "response_method")
            ),
            when("response_method", "predict", hard=True),
        ],
    ),
}
