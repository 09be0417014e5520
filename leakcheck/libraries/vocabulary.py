"""All that a library's table may say: the effects, with the parameters and traits of each.

A parameter is an argument that the effect's handler reads. A trait is a constant of the table's
entry; one that is named after a parameter gives that parameter's default.
"""

from __future__ import annotations

from typing import NamedTuple


class Effect(NamedTuple):
    parameters: str = ""
    traits: str = ""


_FOLDS = "by_group by_time exhaustive resamples stratified"

EFFECTS = {
    # Where rows enter and leave.
    "read": Effect("path name subset", "anything frame paired portions timed"),
    "bundled": Effect("n_samples subset", "count fixed paired parts return_X_y sorted"),
    "blank": Effect("size value"),
    "positions": Effect(),
    "frame": Effect("index columns", "frame"),
    "pair": Effect("labels", "paired windows"),
    "loader": Effect("sampler"),
    "save": Effect("path"),
    "show": Effect(),
    # Each row from that row alone.
    "same": Effect("axis dtype", "renumbers keeps_value mixes mixes_across running unframes"),
    "operator": Effect("other", "name"),
    "elementwise": Effect(),
    "dates": Effect(),
    "test": Effect(),
    "where": Effect("condition other", "bare"),
    "fill": Effect("value old"),
    "apply": Effect("function axis", "adds by_column whole"),
    "root": Effect(),
    "absolute": Effect(),
    "square": Effect(),
    "negative": Effect(),
    "product_of": Effect("other"),
    "relation": Effect("other", "name"),
    "invert_mask": Effect(),
    "is_missing": Effect("", "missing"),
    "is_in": Effect("values"),
    "between": Effect("low high"),
    "across": Effect("axis"),
    "codes": Effect(),
    "lookup_table": Effect(),
    "cap": Effect(),
    "look_ahead": Effect("method"),
    # Columns.
    "column": Effect(),
    "assign": Effect(),
    "rename": Effect("mapper"),
    "drop": Effect("labels axis"),
    "set_index": Effect("keys"),
    "all_but": Effect(),
    "alias": Effect("name"),
    "over": Effect(),
    "with_columns": Effect("", "only"),
    "insert": Effect("column value"),
    "formula": Effect("text"),
    "pop": Effect("column"),
    # Which rows, and in which order.
    "take": Effect("key axis", "by_index end"),
    "filter": Effect("items"),
    "distinct": Effect("subset", "keeps_rows"),
    "sort": Effect("by axis count", "by_several position"),
    "stack": Effect("other axis", "across adds_axis pair"),
    "join": Effect("other how"),
    "melt": Effect("id_vars"),
    "repeat": Effect("count axis"),
    "pieces": Effect("where axis"),
    "rows_of": Effect("", "numbered"),
    "stretch": Effect("offset length"),
    "get_group": Effect("name"),
    "reindex": Effect("labels"),
    "query": Effect("condition"),
    "leave_out": Effect("other axis"),
    "sort_index": Effect("axis"),
    # What is learned from many rows.
    "statistic": Effect("axis", "counts mild picks_columns supervised"),
    "extreme": Effect("axis", "lowest pair position variadic"),
    "learned": Effect("axis bins fixed", "mild pair"),
    "group": Effect("by"),
    "window": Effect("", "reduces stacks"),
    "shift": Effect("periods axis"),
    "class_weights": Effect(),
    "association": Effect("labels predicted", "picks_columns"),
    "aggregate": Effect(),
    "pivot": Effect("values index"),
    "by_period": Effect(),
    # Randomness.
    "seed": Effect("seed generator", "covers seeded"),
    "generator": Effect("seed", "seeded"),
    "random_numbers": Effect("seed", "flows parameters uniform"),
    "shuffle": Effect("seed", "counts inplace many"),
    "sample": Effect("size fraction replace seed axis", "counts"),
    "resample_rows": Effect("size seed", "replace whole"),
    # Splits.
    "holdout": Effect("held_size training_size lengths seed stratify", "keys many pieces"),
    "splitter": Effect("folds rounds seed shuffle", _FOLDS),
    "folds": Effect("labels groups"),
    "cross_validate": Effect("estimator labels", "before gives"),
    "iterable_splitter": Effect("labels folds seed shuffle", _FOLDS),
    # Models.
    "estimator": Effect(
        "estimator fixed formula function grid labels params seed steps",
        "kind task balances cv keeps_best mild picks_columns random supervised",
    ),
    "clone": Effect("estimator"),
    "set_params": Effect(),
    "reload": Effect(),
    "fit": Effect("labels watch callbacks validation_split"),
    "resample": Effect("labels"),
    "transform": Effect(),
    "predict": Effect("", "ahead hard staged"),
    "score": Effect("labels"),
    "learned_value": Effect(),
    "train_booster": Effect("params watch cv folds seed shuffle stratified", "model seeded"),
    "forward": Effect(),
    "backward": Effect(),
    "trainer_fit": Effect("model watch datamodule"),
    "trainer_score": Effect("model scored ckpt_path", "loads_best predicts stage"),
    "callback": Effect("monitor save_best_only", "how needs"),
    "fit_transform": Effect("labels watch", "predicts"),
    "invert": Effect(),
    # Scores, and the choices that they drive.
    "metric": Effect("labels predicted", "curve needs_scores order shows"),
    "optimise": Effect("objective", "by_keyword"),
    "area": Effect(),
    "tell": Effect("values"),
    # Anything else.
    "configured": Effect("args class_weight metric model watch", "measures scores"),
    "identity": Effect(),
    "opaque": Effect(),
    "second": Effect(),
}

COMMON = Effect("data", "methods generator overwrites")
"""What every effect takes: its rows; the kind of receiver that its result is; the global generator
that it draws from, if not NumPy's; and whether its result replaces its first argument."""

GENERATORS = ("numpy", "python", "torch", "tensorflow")
"""The global generators that a helper which seeds everything covers."""

TASKS = ("classifier", "regressor", "unsupervised", "dummy", "inference")
KINDS = (
    *("predictor", "network", "transformer", "encoder", "stateless", "oversampler", "undersampler"),
    *("pipeline", "union", "search", "frozen"),
)
