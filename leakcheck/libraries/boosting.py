"""XGBoost, LightGBM and CatBoost, each with its native and its scikit-learn API."""

from leakcheck.libraries.api import Library, api, attributes, estimators, options

LIBRARY = Library(
    "xgboost lightgbm catboost",
    frameworks="xgboost lightgbm catboost",
    aliases={"xgb": "xgboost", "lgb": "lightgbm"},
    unimported="xgboost",
)

_CV = "nfold|fold_count:folds folds:cv seed|partition_random_seed:seed"
NAMES = {
    **estimators("classifier", "XGBClassifier XGBRFClassifier", stops_on="last"),
    **estimators("classifier", "LGBMClassifier", stops_on="every"),
    **estimators("regressor", "XGBRegressor XGBRFRegressor", stops_on="last"),
    **estimators("regressor", "LGBMRegressor", stops_on="every"),
    **estimators("predictor", "XGBRanker XGBModel", stops_on="last"),
    **estimators("predictor", "LGBMRanker LGBMModel", stops_on="every"),
    **estimators("classifier", "CatBoostClassifier", keeps_best=True),
    **estimators("regressor", "CatBoostRegressor", keeps_best=True),
    **estimators("predictor", "CatBoost CatBoostRanker", "params", keeps_best=True),
    **api("pair", "DMatrix QuantileDMatrix Dataset Pool", "data label:labels"),
    **api("callback", "EarlyStopping early_stopping early_stop", ""),
    **api("show", "plot_importance plot_tree to_graphviz plot_metric"),
    **api(
        "train_booster",
        "xgboost.train",
        "params dtrain:data _ evals:watch",
        model="xgboost",
        stops_on="last",
    ),
    **api(
        "train_booster",
        "xgboost.cv",
        f"params dtrain:data _ {_CV}",
        model="xgboost",
        folds=3,
        shuffle=True,
        seeded=True,
    ),
    **api(
        "train_booster",
        "lightgbm.train",
        "params train_set:data _ valid_sets:watch",
        stops_on="every",
        model="lightgbm",
    ),
    **api(
        "train_booster",
        "lightgbm.cv",
        "params train_set:data _ folds:cv nfold:folds stratified shuffle _ _ _ _ seed",
        model="lightgbm",
        folds=5,
        shuffle=True,
        seeded=True,
        stratified=True,
    ),
    **api(
        "train_booster",
        "catboost.train",
        "pool|dtrain:data params * eval_set|evals:watch",
        keeps_best=True,
        model="catboost",
    ),
    **api(
        "train_booster",
        "catboost.cv",
        f"pool|dtrain:data params * {_CV}",
        model="catboost",
        folds=3,
        shuffle=True,
        seeded=True,
        stratified=True,
    ),
}
METHODS = {"data": api("pair", "create_valid", "_ data label:labels")}

ATTRIBUTES = {
    "estimator": attributes(best_round="best_iteration best_iteration_", best_score="best_score")
}
OPTIONS = options(
    patience="early_stopping early_stopping_rounds early_stopping_round od_wait",
    class_weights="class_weights auto_class_weights scale_pos_weight is_unbalance",
)
