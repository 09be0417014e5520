"""XGBoost, LightGBM and CatBoost, each with its native and its scikit-learn API."""

from leakcheck.libraries.api import api, estimators

_CV = "nfold|fold_count:folds folds:cv seed|partition_random_seed:seed"
NAMES = {
    **estimators("classifier", "XGBClassifier XGBRFClassifier LGBMClassifier"),
    **estimators("regressor", "XGBRegressor XGBRFRegressor LGBMRegressor"),
    **estimators("predictor", "XGBRanker LGBMRanker XGBModel LGBMModel"),
    **estimators("classifier", "CatBoostClassifier", keeps_best=True),
    **estimators("regressor", "CatBoostRegressor", keeps_best=True),
    **estimators("predictor", "CatBoost CatBoostRanker", "params", keeps_best=True),
    **api("pair", "DMatrix QuantileDMatrix Dataset Pool", "data label:labels"),
    **api("callback", "EarlyStopping early_stopping early_stop", ""),
    **api("show", "plot_importance plot_tree to_graphviz plot_metric"),
}
SUBMODULES = {
    "xgboost": {
        **api("train_booster", "train", "params dtrain:data _ evals:watch", model="xgboost"),
        **api(
            "train_booster",
            "cv",
            f"params dtrain:data _ {_CV}",
            model="xgboost",
            folds=3,
            shuffle=True,
            seeded=True,
        ),
    },
    "lightgbm": {
        **api(
            "train_booster", "train", "params train_set:data _ valid_sets:watch", model="lightgbm"
        ),
        **api(
            "train_booster",
            "cv",
            "params train_set:data _ folds:cv nfold:folds stratified shuffle _ _ _ _ seed",
            model="lightgbm",
            folds=5,
            shuffle=True,
            seeded=True,
            stratified=True,
        ),
    },
    "catboost": {
        **api(
            "train_booster",
            "train",
            "pool|dtrain:data params * eval_set|evals:watch",
            model="catboost",
        ),
        **api(
            "train_booster",
            "cv",
            f"pool|dtrain:data params * {_CV}",
            model="catboost",
            folds=3,
            shuffle=True,
            seeded=True,
            stratified=True,
        ),
    },
}
METHODS = {"data": api("pair", "create_valid", "_ data label:labels")}
