"""Libraries that draw and log."""

from leakcheck.libraries.api import Library, api, builtin

LIBRARY = Library(
    "matplotlib pylab",
    aliases={"plt": "matplotlib.pyplot", "sns": "seaborn"},
    only_shows="matplotlib seaborn plotly mlflow wandb IPython graphviz pydot pydotplus shap eli5",
)

# A score that only sets the range of a chart, or the place of a caption, is not shown.
NAMES = api("opaque", "xlim ylim axis xticks yticks") | builtin("caption", "text", "_ _ s:data")
METHODS = {
    "data": api("opaque", "xlim ylim axis xticks yticks")
    | api("opaque", "set_xlim set_ylim set_xticks set_yticks")
    | builtin("caption", "text", "_ _ _ s:data")
}
