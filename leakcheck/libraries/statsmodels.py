"""statsmodels. Its models take their data when they are built."""

from leakcheck.libraries.api import Library, api, attributes, estimators

LIBRARY = Library("statsmodels", frameworks="statsmodels", aliases={"sm": "statsmodels.api"})

NAMES = {
    **estimators(
        "inference",
        "OLS WLS GLS GLM RLM Logit Probit MNLogit Poisson QuantReg GLSAR GEE MixedLM "
        "NegativeBinomial OrderedModel",
        "endog:labels exog:data",
    ),
    **estimators(
        "inference",
        "ols wls glm rlm logit probit poisson mixedlm gls mnlogit quantreg negativebinomial",
        "formula data",
    ),
    **estimators(
        "inference",
        "ARIMA SARIMAX AutoReg VAR VARMAX ExponentialSmoothing SimpleExpSmoothing Holt ETSModel "
        "UnobservedComponents ThetaModel",
        "endog:data",
    ),
    **api("smooth", "seasonal_decompose", "x:data"),
    **api("smooth", "STL MSTL lowess", "endog:data"),
    **api("smooth", "hpfilter cffilter", "x:data", pair=True),
    **api("same", "add_constant"),
    **api("statistic", "variance_inflation_factor", mild=True),
    **api("metric", "rmse mse meanabs medianabs maxabs", "x1:labels x2:predicted"),
}
METHODS = {"estimator": api("predict", "forecast get_forecast get_prediction", "_", ahead=True)}

ATTRIBUTES = {"estimator": attributes(learned="pvalues")}
