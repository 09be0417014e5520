"""Optuna, Hyperopt and other optimisers of hyperparameters."""

from leakcheck.libraries.api import Library, api, estimators

LIBRARY = Library(
    "optuna hyperopt bayes_opt tpot", frameworks="optuna", aliases={"optuna": "optuna"}
)

NAMES = {
    **api("configured", "create_study load_study", "", methods="study"),
    **api("optimise", "fmin", "fn:objective"),
    **api("optimise", "BayesianOptimization", "f:objective", by_keyword=True),
    **api("second", "space_eval"),
    **estimators("search", "OptunaSearchCV", "estimator param_distributions:grid"),
}
METHODS = {
    "study": api("optimise", "optimize", "_ func:objective") | api("tell", "tell", "_ _ values")
}
