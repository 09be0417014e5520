"""All that a library's table may say: the effects, with the parameters and traits of each.

A parameter is an argument that the effect's handler reads. A trait is a constant of the table's
entry; one that is named after a parameter gives that parameter's default.
"""

from __future__ import annotations

from typing import NamedTuple


class Effect(NamedTuple):
    parameters: str = ""
    traits: str = ""


EFFECTS = {
    # Where rows enter and leave.
    "read": Effect(
        "path name subset usecols parse_dates index_col seed shuffle validation_split",
        "anything described frame paired pickled portions reshuffles sorted timed",
    ),
    "bundled": Effect(
        "n_samples subset", "count fixed paired parts portions return_X_y single sorted timed"
    ),
    "blank": Effect("size value"),
    "positions": Effect(),
    "frame": Effect("index columns", "frame reads"),
    "pair": Effect("labels low high", "paired windows"),
    "loader": Effect("sampler batch_size drops_last key"),
    "save": Effect("path entry", "archive logged suffix"),
    "load_model": Effect("path"),
    "show": Effect(),
    # Each row from that row alone.
    "same": Effect(
        "axis dtype",
        "each freezes keeps_value lists looks_up mixes mixes_across pair renumbers reverses "
        "running unframes",
    ),
    "item_transform": Effect("", "parts random"),
    "distort": Effect("", "random"),
    "operator": Effect("other", "name"),
    "elementwise": Effect(),
    "dates": Effect(),
    "test": Effect("values low high axis", "missing reduces"),
    "where": Effect("condition other", "bare"),
    "fill": Effect("value old method strategy", "ahead mild"),
    "apply": Effect("function axis", "adds by_column whole"),
    # Columns.
    "column": Effect("", "excludes periods then"),
    "assign": Effect("column value text", "inplace only spelt"),
    "rename": Effect("mapper name", "joins"),
    "drop": Effect("labels axis other", "returns"),
    "set_index": Effect("keys"),
    # Which rows, and in which order.
    "take": Effect("key axis offset length group labels low high step", "by_index by_label end"),
    "filter": Effect("items text", "spelt"),
    "distinct": Effect("subset", "keeps_rows"),
    "sort": Effect("by axis count ascending descending", "by_label by_several position variadic"),
    "stack": Effect("other axis", "across adds_axis pair"),
    "join": Effect("other on how", "ahead"),
    "melt": Effect("id_vars"),
    "repeat": Effect("count axis"),
    "pieces": Effect("where axis"),
    "rows_of": Effect("", "numbered by_column"),
    # What is learned from many rows.
    "statistic": Effect("axis", "counts mild picks_columns several supervised"),
    "extreme": Effect("axis", "by_label lowest pair position variadic"),
    "learned": Effect("axis bins fixed", "gives mild"),
    "group": Effect("by", "reduces"),
    "window": Effect("center closed size", "by_period reduces stacks"),
    "smooth": Effect("axis two_sided", "pair"),
    "shift": Effect("periods axis freq"),
    "class_weights": Effect(),
    "association": Effect("labels predicted", "picks_columns"),
    # Randomness.
    "seed": Effect("seed generator", "covers seeded"),
    "generator": Effect("seed", "seeded"),
    "random_numbers": Effect("seed", "flows parameters uniform"),
    "shuffle": Effect("seed reshuffles axis", "counts flows inplace many seeded"),
    "sample": Effect(
        "size fraction replace seed axis shuffle stratify", "counts many unbalances whole"
    ),
    # Splits.
    "holdout": Effect(
        "held_size training_size lengths seed stratify shuffle labels", "by_time keys many pieces"
    ),
    "splitter": Effect(
        "folds rounds seed shuffle labels stratify",
        "by_group by_time exhaustive iterable resamples stratified",
    ),
    "folds": Effect("labels groups", "gives"),
    "parts": Effect("path name key held_size seed target watch inputs categories"),
    "cross_validate": Effect(
        "estimator labels covariates cv groups refits scoring target", "before by_time folds gives"
    ),
    # Models.
    "estimator": Effect(
        "estimator function grid labels params seed steps prefit warm_start oob_score formula "
        "callbacks cv folds inputs output target ignored value",
        "balances by_group cv delegates each exhaustive forecasts keeps_best keeps_order kind lags "
        "leaves_imbalance mild picks_columns random resamples rescales seeded shuffle stops_on "
        "supervised task partly_labelled",
    ),
    "clone": Effect("estimator"),
    "set_params": Effect("inputs output target callbacks", "copies"),
    "add_input": Effect("name"),
    "reload": Effect(),
    "fit": Effect(
        "labels watch watched_labels callbacks validation_split resumes cv shuffle covariates "
        "target",
        "ahead copies forecasts then",
    ),
    "resample": Effect("labels"),
    "transform": Effect("", "inverse"),
    "predict": Effect("", "ahead hard staged"),
    "score": Effect("labels", "ahead ranks"),
    "learned_value": Effect(),
    "train_booster": Effect(
        "params watch cv folds seed shuffle stratified resumes callbacks",
        "by_time hard keeps_best kind model seeded stops_by_params stops_on",
    ),
    "on_part": Effect("key callbacks", "does"),
    "forward": Effect(),
    "backward": Effect(),
    "wrap": Effect("", "first"),
    "trainer_fit": Effect("model watch datamodule", "how"),
    "trainer_score": Effect("model scored ckpt_path", "loads_best predicts stage"),
    "callback": Effect("monitor path save_best_only watched_name", "how needs own_names"),
    # Scores, and the choices that they drive.
    "metric": Effect("labels predicted", "curve needs_scores order shows"),
    "optimise": Effect("objective values", "by_keyword"),
    "frame_metric": Effect("target output", "needs_scores"),
    "tune_on": Effect("watch", "forecasts"),
    "evaluate": Effect("model target output"),
    "log_metrics": Effect("name"),
    "search_runs": Effect("order_by"),
    "area": Effect(),
    "measure": Effect(),
    # Anything else.
    "configured": Effect(
        "args class_weight drops_last metric model name watch greater_is_better output target",
        "ahead hard measures needs_scores scores",
    ),
    "identity": Effect(),
    "opaque": Effect(),
}

COMMON = Effect("data", "methods generator overwrites unless")
"""What every effect takes: its rows; the kind of receiver that its result is; the global generator
that it draws from, if not NumPy's; whether its result replaces its first argument; and the
arguments that change its meaning."""

GENERATORS = ("numpy", "python", "torch", "tensorflow")
"""The global generators that a helper which seeds everything covers."""

TASKS = ("classifier", "regressor", "unsupervised", "dummy", "inference")
KINDS = (
    *("predictor", "network", "transformer", "encoder", "stateless", "oversampler", "undersampler"),
    *("pipeline", "union", "search", "frozen"),
)

ATTRIBUTES = {
    # Of tables.
    *("view", "array", "transpose", "part_of_value", "each_value", "by_label", "by_position"),
    *("shape", "length", "storage", "columns", "index", "metrics", "shown"),
    # Of loaded data sets.
    *("held_array", "held_frame", "held_dataset"),
    # Of estimators and studies.
    *("learned", "learned_for_rows", "steps", "named_steps", "inner", "itself", "results"),
    *("best_model", "best_settings", "best_round", "best_row", "best_score"),
}

OPTIONS = {
    "patience",  # Turns early stopping on.
    "class_weights",
}
