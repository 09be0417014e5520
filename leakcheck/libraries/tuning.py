"""Optuna, Hyperopt and other optimisers of hyperparameters."""

from leakcheck.libraries.api import Library, api, attributes, builtin, estimators

LIBRARY = Library(
    "optuna hyperopt bayes_opt tpot", frameworks="optuna", aliases={"optuna": "optuna"}
)

NAMES = {
    **api("configured", "create_study load_study", "", methods="study"),
    **api("optimise", "fmin", "fn:objective"),
    **api("optimise", "BayesianOptimization", "f:objective", by_keyword=True),
    **builtin("second", "space_eval"),
    **estimators("search", "OptunaSearchCV", "estimator param_distributions:grid"),
}
METHODS = {
    "study": api("optimise", "optimize", "_ func:objective") | api("optimise", "tell", "_ _ values")
}

ATTRIBUTES = {"study": attributes(best_score="best_value best_trial")}
