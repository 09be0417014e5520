"""KerasTuner, whose search trains networks and picks one by the rows that it watches."""

from leakcheck.libraries.api import Library, api, builtin, estimators

LIBRARY = Library("keras_tuner kerastuner")

_TUNERS = "RandomSearch Hyperband BayesianOptimization GridSearch"
NAMES = estimators("network", _TUNERS, methods="keras_tuner", keeps_best=True)
METHODS = {
    "keras_tuner": {
        **api("fit", "search", "_ x:data y:labels * validation_split validation_data:watch"),
        **builtin("alone_in_a_list", "get_best_models"),
    }
}
