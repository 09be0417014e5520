"""polars. Methods that it shares with pandas are in that table."""

from leakcheck.libraries.api import Library, api, attributes, builtin, when

LIBRARY = Library("polars", frameworks="polars", aliases={"pl": "polars"})

_OWN_ORDER = "polars.ordered"
"""An expression that reads the rows in an order of its own."""

NAMES = {
    **api(
        "read",
        "read_csv read_parquet read_ipc read_ipc_stream read_json read_ndjson read_avro read_excel "
        "read_ods read_delta read_database read_database_uri scan_csv scan_parquet scan_ipc "
        "scan_ndjson scan_delta scan_iceberg",
        "source|query:path * columns:usecols",
        frame=True,
        methods="polars",
        portions=(
            *("n_rows", "skip_rows", "skip_lines", "skip_rows_after_header", "sheet_id"),
            *("sheet_name", "table_name", "version", "read_options", "execute_options"),
        ),
    ),
    **api(
        "frame",
        "DataFrame LazyFrame from_pandas from_numpy from_arrow from_dict from_dicts from_records",
        frame=True,
        methods="polars",
    ),
    **api("frame", "Series", "_ data", methods="polars"),
    **api("seed", "set_random_seed", "seed", covers=("polars",)),
    **api("stack", "concat", "items:data"),
    **api("column", "col all int_range row_index", methods="polars"),
    **api("column", "mean median std var sum min max", then="statistic"),
    **api(
        "column",
        "sum_horizontal mean_horizontal min_horizontal max_horizontal coalesce selectors.*",
    ),
    **api("column", "len count", methods="polars.count"),
    **api("column", "exclude", excludes=True),
    **api("identity", "lit when"),
}

METHODS = {
    "polars.count": api("column", "over", then="statistic"),
    "polars": {
        # Only a sample that leaves rows out may come back in another order, unless it is asked to.
        **api(
            "sample",
            "sample",
            "data n:size * fraction with_replacement:replace shuffle seed:seed",
            shuffle=False,
            generator="polars",
        ),
        **api("shuffle", "shuffle", "data seed:seed", generator="polars", flows=True),
        **api("shuffle", "hash", "data seed:seed", seeded=True, flows=True),
        **api("drop", "drop", "data labels"),
        **api("statistic", "std var quantile"),
        **api("fill", "fill_null", "data value strategy"),
        **api("sort", "sort", "data * by descending", variadic=True),
        **api("sort", "sort_by", "data * by descending", variadic=True, methods=_OWN_ORDER),
        **api("rename", "suffix", "data suffix:name", joins="{old}{new}"),
        **api("rename", "prefix", "data prefix:name", joins="{new}{old}"),
        **api("same", "reverse", reverses=True),
        **api("distinct", "unique", "data subset"),
        **api("same", "to_numpy to_torch to_jax", unframes=True, methods="numpy"),
    },
    "data": {
        **api("assign", "with_columns with_columns_seq"),
        **api("assign", "select select_seq", only=True),
        **api("rename", "alias", "data name"),
        **api("column", "over", unless=[when("order_by", methods=_OWN_ORDER)]),
        **api("operator", "not_", name="Invert"),
        **api("drop", "drop_in_place", "data name:labels", returns=True),
        **api("test", "is_between", "data low high"),
        **api("take", "slice", "data offset length"),
        **api("take", "limit", "data n:key"),
        **api("take", "gather", "data indices:key"),
        **api("melt", "unpivot", "data _ * index:id_vars"),
        **api("elementwise", "then otherwise"),
        **api(
            "same",
            "lazy collect cast clone drop_nulls drop_nans with_row_index with_row_count rechunk",
        ),
        **api(
            "same",
            "log log1p log10 sin cos tanh sign floor ceil to_physical set_sorted to_arrow cut",
        ),
        **api("same", "to_pandas", methods="pandas"),
        **api("learned", "qcut"),
        **api("take", "gather_every", "data n:step offset:low"),
        **api("sort", "top_k bottom_k", "data k:count"),
        **api("apply", "map_elements", "data function", adds=True),
        **api("fill", "replace_strict", "data old new:value"),
        **api(
            "join",
            "join_asof",
            "data other",
            unless=[when("strategy", "forward", "nearest", ahead=True)],
        ),
        **api("stack", "hstack", "data columns:other", pair=True, across=True),
        **api("rows_of", "iter_rows"),
        **api("window", "group_by_dynamic upsample", by_period=True),
        **api("test", "is_duplicated is_unique is_first_distinct is_last_distinct"),
        **api("show", "glimpse"),
        **api("same", "forward_fill"),
        **api(
            "same",
            "cum_sum cum_count cum_max cum_min cum_prod",
            "data",
            running=True,
            unless=[when("reverse", role="window", reduces=True, center=True)],
        ),
        **builtin("getitem", "get_column", "_ name"),
        **api("same", "to_dummies", mixes=True),
        **api("fill", "fill_null fill_nan", "data value"),
        **api("fill", "backward_fill interpolate_by", ahead=True),
        **api("test", "is_null is_nan", missing=True),
        **api("test", "is_not_null is_not_nan", missing=False),
        **api("test", "is_in", "data values"),
        **api("group", "group_by", "data by"),
        **api("statistic", "n_unique null_count approx_quantile"),
        **api(
            "window", "rolling_mean rolling_std rolling_sum rolling_max rolling_min", reduces=True
        ),
        **api(
            "window",
            "rolling_median rolling_var rolling_quantile rolling_skew rolling_map ewm_mean ewm_std",
            reduces=True,
        ),
        **api(
            "window",
            "rolling_mean_by rolling_sum_by rolling_std_by rolling_max_by rolling_min_by",
            reduces=True,
            methods=_OWN_ORDER,
        ),
        **api("stack", "vstack", "data other", pair=True),
        **api(
            "save",
            "write_csv write_parquet write_ipc write_json write_ndjson sink_csv sink_parquet",
            "data file:path",
        ),
    },
}

ATTRIBUTES = {
    "data": attributes(each_value="list arr", length="height"),
    "polars": attributes(view="name"),
}
