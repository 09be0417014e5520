"""pandas, and the libraries that copy its interface."""

from leakcheck.libraries.api import Library, Table, api, attributes, builtin, when

LIBRARY = Library(
    "pandas modin dask cudf geopandas seaborn",
    frameworks="pandas",
    aliases={"pd": "pandas"},
)


def _readers(names: str, signature: str, portions: str = "", **traits: bool) -> Table:
    """`portions` are the arguments that pick some of a file's rows."""
    return api(
        "read", names, signature, frame=True, methods="pandas", portions=portions.split(), **traits
    )


_SHARED = {
    **api("test", "isna isnull", missing=True),
    **api("test", "notna notnull", missing=False),
    **api("join", "merge", "left:data right:other how", how="inner"),
    **api("join", "merge_ordered", "left:data right:other"),
    **api(
        "join",
        "merge_asof",
        "left:data right:other",
        unless=[when("direction", "forward", "nearest", ahead=True)],
    ),
    **api("distinct", "unique"),
    **api("melt", "melt", "frame:data id_vars"),
    **api("statistic", "value_counts", counts=True),
    **api("group", "pivot_table", "data _ index:by", reduces=True),
    **api("group", "pivot", "data * index:by", reduces=True),
}

NAMES = {
    **_SHARED,
    **_readers("read_pickle", "filepath_or_buffer:path", pickled=True),
    **_readers(
        "read_csv read_table read_fwf", "filepath_or_buffer:path", "skiprows nrows skipfooter"
    ),
    **_readers("read_excel", "io:path sheet_name", "sheet_name skiprows nrows skipfooter"),
    **_readers("read_hdf", "path_or_buf:path key", "key where start stop"),
    **_readers("read_parquet", "path _ columns:usecols", "filters"),
    **_readers("read_feather read_orc", "path columns:usecols"),
    **_readers("read_stata read_file", "filepath_or_buffer|filename:path * columns:usecols"),
    **_readers(
        "read_json read_sas read_spss read_xml",
        "path|path_or_buf|path_or_buffer|filepath_or_buffer:path",
        "nrows xpath",
    ),
    **_readers(
        "read_sql read_sql_query read_sql_table read_gbq", "sql|table_name:path", "params schema"
    ),
    **_readers("load_dataset", "name:path"),
    **api(
        "frame",
        "DataFrame from_records from_dict GeoDataFrame",
        "data index columns",
        frame=True,
        methods="pandas",
    ),
    **api("column", "col"),
    **api("configured", "Grouper", ""),
    **api("configured", "FixedForwardWindowIndexer", "", ahead=True),
    **api("save", "to_pickle", "obj:data filepath_or_buffer:path"),
    **api("frame", "Series Categorical", "data index", methods="pandas"),
    **api("stack", "concat", "objs:data axis"),
    **api("same", "to_numeric to_timedelta array", "arg|data:data"),
    **api("same", "get_dummies from_dummies json_normalize", mixes=True),
    **api("same", "factorize", pair=True),
    **api("melt", "wide_to_long", "df:data _ i:id_vars"),
    **api("dates", "to_datetime DatetimeIndex PeriodIndex"),
    **api("dates", "date_range period_range bdate_range", ""),
    **api(
        "same", "Timestamp", "data _ month", keeps_value=True, unless=[when("month", role="opaque")]
    ),
    **api("learned", "qcut", "x:data"),
    **api("learned", "cut", "x:data bins", bins=True, mild=True),
    **api("association", "crosstab", "index:labels columns:predicted"),
}

METHODS = {
    "data": {
        **_SHARED,
        **api("same", "copy", keeps_value=True),
        **api("same", "reset_index", renumbers=True),
        **api("same", "round to_frame convert_dtypes infer_objects"),
        **api("same", "astype", "data dtype"),
        **api("same", "cumsum cumcount cummax cummin cumprod", running=True),
        **api("take", "reindex", "data labels", by_label=True),
        **api("assign", "eval", "data expr:text", spelt=True),
        **api("melt", "explode"),
        **api("test", "between", "data left:low right:high"),
        **api("take", "get_group", "data name:group"),
        **api("stack", "union", "data other", pair=True),
        **api("same", "ffill pad rename_axis compute persist"),
        **api("same", "to_period tz_localize tz_convert normalize strftime total_seconds len get"),
        **api("same", "extract as_ordered reindex_like to_series"),
        **api("same", "to_numpy as_matrix get_values to_records", unframes=True),
        **api("same", "to_list", unframes=True, lists=True),
        **api("same", "select_dtypes _get_numeric_data get_dummies set_axis", mixes=True),
        **api("same", "add_prefix add_suffix unstack stack droplevel", mixes=True),
        **api("same", "dropna", "data axis", mixes_across=True),
        **api("same", "factorize", pair=True),
        **api("same", "to_dict", looks_up=True),
        **api("rows_of", "iterrows", numbered=True),
        **api("rows_of", "items iteritems", numbered=True, by_column=True),
        **api("rows_of", "itertuples"),
        **api("operator", "abs", name="Absolute"),
        **api(
            "statistic", "mode skew kurt kurtosis sem mad count nunique describe size", "data axis"
        ),
        **api("statistic", "first last cov", "data"),
        **api("statistic", "quantile", "data _ axis"),
        **api("statistic", "corr corrwith", picks_columns=True),
        **api("test", "any all", "data axis", reduces=True),
        **api("extreme", "idxmax", "data axis", position=True, by_label=True),
        **api("extreme", "idxmin", "data axis", position=True, by_label=True, lowest=True),
        **api("learned", "rank", "data axis"),
        **api("fill", "fillna combine_first", "data other:value"),
        **api("fill", "replace", "data to_replace:old value"),
        **api("fill", "bfill backfill interpolate", "data method", ahead=True),
        **api("fill", "clip", mild=True),
        **api("where", "where mask", "data cond:condition other"),
        **api("apply", "apply progress_apply", "data func:function axis", by_column=True),
        **api("apply", "transform", "data func:function", by_column=True),
        **api("apply", "map applymap", "data arg|func:function", adds=True),
        **api("apply", "pipe", "data function", whole=True),
        **api("statistic", "agg aggregate", several=True),
        **api("group", "groupby", "data by"),
        **api("window", "resample asfreq", by_period=True),
        **api("window", "rolling", "data window:size _ center"),
        **api("window", "ewm expanding"),
        **api("shift", "shift diff pct_change", "data periods|n:periods"),
        **api("drop", "drop", "data labels axis"),
        **api("drop", "difference", "data other"),
        **api("drop", "pop", "data item:labels", returns=True),
        **api("assign", "insert", "data _ column value", inplace=True),
        **api("assign", "assign"),
        **api("rename", "rename", "data mapper"),
        **api("take", "truncate", "data before:low after:high axis"),
        **api("same", "to_timestamp swaplevel reorder_levels set_flags ngroup"),
        **api(
            "elementwise", "radd rsub rmul rdiv rtruediv rpow floordiv mod case_when searchsorted"
        ),
        **api("statistic", "product autocorr"),
        **api("take", "head take", "data n|indices:key"),
        **api("take", "tail", "data n:key", end="tail"),
        **api("filter", "query", "data expr:text", spelt=True),
        **api("filter", "filter", "data items"),
        **api("test", "isin", "data values"),
        **api("test", "contains startswith endswith duplicated match"),
        **api("distinct", "drop_duplicates", "data subset", keeps_rows=True),
        **builtin("append", "append _append"),
        **api("join", "join", "data other"),
        **api("pieces", "split", "data where"),
        **api(
            "sample",
            "sample",
            "data n:size frac:fraction replace|with_replacement:replace _ random_state:seed axis",
        ),
        **api("sort", "sort_values", "data by * axis ascending"),
        **api("sort", "sort", "data by axis"),
        **api("sort", "nlargest nsmallest", "data n:count columns:by"),
        **api("sort", "sort_index", "data axis", by_label=True),
        **builtin("both", "align", "data other"),
        **api("set_index", "set_index", "data keys"),
        **api(
            "save",
            "to_csv to_parquet to_pickle to_excel to_feather to_json to_hdf to_orc to_stata to_xml",
            "data path_or_buf|path_or_buffer|excel_writer:path",
        ),
        **api("show", "plot hist boxplot info to_string to_markdown to_html to_latex"),
    },
}

ATTRIBUTES = {
    "data": attributes(
        view="str dt cat array codes",
        array="values",
        part_of_value="year month day hour dayofweek weekday quarter date days",
        by_label="loc at ix",
        by_position="iloc iat",
        columns="columns",
        index="index",
        shown="style",
    )
}
