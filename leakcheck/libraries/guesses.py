"""Classes from libraries that have no table, by the endings that the field agrees on."""

from leakcheck.libraries.api import Library, estimators

LIBRARY = Library("*")

NAMES = {
    **estimators("classifier", "*Classifier"),
    **estimators("regressor", "*Regressor"),
    **estimators("transformer", "*Scaler *Imputer"),
}
