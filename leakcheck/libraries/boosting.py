"""XGBoost, LightGBM and CatBoost, each with its native and its scikit-learn API."""

from typing import Any

from leakcheck.libraries.api import Library, api, attributes, estimators, options, when

LIBRARY = Library(
    "xgboost lightgbm catboost",
    frameworks="xgboost lightgbm catboost",
    aliases={"xgb": "xgboost", "lgb": "lightgbm"},
    unimported="xgboost",
)

# XGBoost and CatBoost stop on the last watched set, even if it is the training set. LightGBM stops
# when any other set ceases to improve.
_XGBOOST: dict[str, Any] = {"methods": "xgboost", "stops_on": "last"}
_LIGHTGBM: dict[str, Any] = {
    "methods": "lightgbm",
    "stops_on": "every",
    "unless": [
        when(name, "dart", stops_on="none") for name in ("boosting_type", "boosting", "boost")
    ],
}
_CATBOOST: dict[str, Any] = {"methods": "catboost", "stops_on": "last", "keeps_best": True}
_FOLDS: dict[str, Any] = {"kind": "predictor", "shuffle": True, "seeded": True}
_LEAVES = when("pred_leaf", role="transform")
_SPARK = "* features_col:inputs label_col:target prediction_col:output"
_ON_SPARK = {"methods": "spark", "inputs": "features", "target": "label", "output": "prediction"}
_ERRORS = "RMSE MAE MAPE Quantile Poisson MultiRMSE RMSEWithUncertainty"

NAMES = {
    **estimators("classifier", "XGBClassifier XGBRFClassifier", **_XGBOOST),
    **estimators("regressor", "XGBRegressor XGBRFRegressor", **_XGBOOST),
    **estimators("classifier", "SparkXGBClassifier", _SPARK, **_ON_SPARK),
    **estimators("regressor", "SparkXGBRegressor", _SPARK, **_ON_SPARK),
    **estimators("predictor", "XGBRanker XGBModel", **_XGBOOST),
    **api(
        "train_booster",
        "xgboost.train",
        "params dtrain:data _ evals:watch * xgb_model:resumes",
        model="xgboost",
        kind="predictor",
        stops_by_params=False,
        unless=[when("objective", "binary:hinge", "multi:softmax", hard=True)],
        **_XGBOOST,
    ),
    **api(
        "train_booster",
        "xgboost.cv",
        "params dtrain:data _ nfold:folds stratified folds:cv",
        model="xgboost",
        folds=3,
        **_FOLDS,
    ),
    **api("callback", "EarlyStopping", "* data_name:watched_name"),
    **estimators("classifier", "LGBMClassifier", **_LIGHTGBM),
    **estimators("regressor", "LGBMRegressor", **_LIGHTGBM),
    **estimators("predictor", "LGBMRanker LGBMModel", **_LIGHTGBM),
    **api(
        "train_booster",
        "lightgbm.train",
        "params train_set:data _ valid_sets:watch _ _ init_model:resumes",
        model="lightgbm",
        kind="predictor",
        **_LIGHTGBM,
    ),
    **api(
        "train_booster",
        "lightgbm.cv",
        "params train_set:data _ folds:cv nfold:folds stratified shuffle _ _ _ _ seed",
        model="lightgbm",
        folds=5,
        stratified=True,
        **_FOLDS,
    ),
    **api("callback", "early_stopping early_stop", ""),
    **estimators("classifier", "CatBoostClassifier", **_CATBOOST),
    **estimators("regressor", "CatBoostRegressor", **_CATBOOST),
    **estimators("predictor", "CatBoost", "params", **_CATBOOST),
    **estimators("predictor", "CatBoostRanker", **_CATBOOST),
    **api(
        "train_booster",
        "catboost.train",
        "pool|dtrain:data params * eval_set|evals:watch init_model:resumes",
        model="catboost",
        kind="predictor",
        **_CATBOOST,
    ),
    **api(
        "train_booster",
        "catboost.cv",
        "pool|dtrain:data params * nfold|fold_count:folds folds:cv partition_random_seed:seed",
        model="catboost",
        folds=3,
        stratified=True,
        unless=[
            when("type", "TimeSeries", by_time=True),
            when("loss_function", *_ERRORS.split(), stratified=False),
        ],
        **_FOLDS,
    ),
    **api("pair", "DMatrix QuantileDMatrix Dataset Pool", "data label:labels"),
    **api("show", "plot_importance plot_tree to_graphviz plot_metric"),
}

METHODS = {
    "data": {
        **api("pair", "create_valid", "_ data label:labels"),
        **api("take", "subset", "data used_indices:key", by_index=True),
    },
    "xgboost": {
        **api("fit", "fit", "_ X:data y:labels * eval_set:watch xgb_model:resumes"),
        **api(
            "predict",
            "predict inplace_predict",
            "_ X:data output_margin",
            unless=[when("output_margin", hard=False), _LEAVES],
        ),
        **api("score", "eval", "_ data"),
        **api("transform", "apply", "_ X:data"),
        **api("identity", "get_booster"),
        **api("learned_value", "get_score get_fscore"),
    },
    "lightgbm": {
        **api(
            "fit",
            "fit",
            "_ X:data y:labels * eval_set|eval_X:watch eval_y:watched_labels init_model:resumes",
        ),
        **api(
            "predict",
            "predict",
            "_ X:data raw_score",
            unless=[when("raw_score", hard=False), _LEAVES],
        ),
        **api("fit", "refit", "_ data label:labels"),
        **api("learned_value", "feature_importance"),
    },
    "catboost": {
        **api("fit", "fit", "_ X:data y:labels * eval_set:watch init_model:resumes"),
        **api("fit", "select_features", "_ X:data y:labels eval_set:watch"),
        **api(
            "fit",
            "grid_search randomized_search",
            "_ _ X:data y:labels cv",
            cv="unscored",
            shuffle=True,
        ),
        **api(
            "predict",
            "predict",
            "_ X:data prediction_type",
            unless=[
                when("prediction_type", hard=False),
                when("prediction_type", "Class", hard=True),
            ],
        ),
        **api("score", "eval_metrics", "_ data"),
    },
}
ATTRIBUTES = {
    "estimator": attributes(
        best_round="best_iteration best_iteration_", best_score="best_score", itself="booster_"
    )
}
OPTIONS = options(
    patience="early_stopping_rounds early_stopping_round early_stopping od_wait od_pval",
    class_weights="class_weights auto_class_weights scale_pos_weight is_unbalance unbalance "
    "unbalanced_sets",
)
