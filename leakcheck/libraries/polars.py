"""polars. Methods that it shares with pandas are in that table."""

from leakcheck.libraries.api import Library, api, attributes, builtin

LIBRARY = Library("polars", frameworks="polars", aliases={"pl": "polars"})

NAMES = {
    **api(
        "read",
        "read_csv read_parquet read_ipc read_json scan_csv scan_parquet",
        "source:path",
        frame=True,
        generator="python",
    ),
    **api("frame", "DataFrame LazyFrame from_pandas from_numpy", frame=True),
    **api("frame", "Series", "_ data"),
    **api("seed", "set_random_seed", "seed", covers=("polars",)),
    **api("stack", "concat", "items:data"),
    **api("column", "col all"),
    **api("column", "exclude", excludes=True),
    **api("identity", "lit when"),
}

METHODS = {
    "data": {
        **api("assign", "with_columns"),
        **api("assign", "select", only=True),
        **api("rename", "alias", "data name"),
        **api("column", "over"),
        **api("operator", "not_", name="Invert"),
        **api("drop", "drop_in_place", "data name:labels", returns=True),
        **api("test", "is_between", "data low high"),
        **api("take", "slice", "data offset length"),
        **api("take", "limit", "data n:key"),
        **api("take", "gather", "data indices:key"),
        **api("melt", "unpivot", "data _ * index:id_vars"),
        **api("elementwise", "then otherwise"),
        **api("same", "lazy collect cast clone drop_nulls to_pandas with_row_index log log1p"),
        **api("same", "forward_fill"),
        **api("same", "cum_sum", running=True),
        **builtin("getitem", "get_column", "_ name"),
        **api("same", "to_dummies", mixes=True),
        **api("fill", "fill_null fill_nan", "data value"),
        **api("fill", "backward_fill", ahead=True),
        **api("test", "is_null", missing=True),
        **api("test", "is_not_null", missing=False),
        **api("test", "is_in", "data values"),
        **api("group", "group_by", "data by"),
        **api("statistic", "n_unique"),
        **api(
            "window", "rolling_mean rolling_std rolling_sum rolling_max rolling_min", reduces=True
        ),
        **api("window", "rolling_median ewm_mean", reduces=True),
        **api("stack", "vstack", "data other", pair=True),
        **api("save", "write_csv write_parquet", "data path"),
    }
}

ATTRIBUTES = {"data": attributes(each_value="list arr", length="height")}
