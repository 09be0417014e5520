"""pandas, and the libraries that fetch data as its tables."""

from leakcheck.libraries.api import api

READERS = "read_csv read_table read_excel read_parquet read_feather read_json read_fwf read_orc"
_SHARED = {
    **api("is_missing", "isna isnull", missing=True),
    **api("is_missing", "notna notnull", missing=False),
    **api("join", "merge merge_asof", "left:data right:other"),
    **api("distinct", "unique"),
    **api("statistic", "value_counts", counts=True),
    **api("pivot", "pivot_table", "data values index"),
}

NAMES = {
    **_SHARED,
    **api(
        "read",
        f"{READERS} read_pickle read_hdf read_stata read_sas read_sql read_sql_query load_dataset",
        "filepath_or_buffer|io|path|sql|name:path",
        frame=True,
        portions=("sheet_name", "key", "skiprows", "nrows", "params"),
    ),
    **api(
        "read",
        "download DataReader get_data_yahoo",
        "path",
        frame=True,
        timed=True,
        portions=("start", "end"),
    ),
    **api(
        "frame", "DataFrame from_records from_dict GeoDataFrame", "data index columns", frame=True
    ),
    **api("frame", "Series Categorical", "data index"),
    **api("stack", "concat", "objs:data axis"),
    **api("same", "to_numeric to_timedelta"),
    **api("same", "get_dummies", mixes=True),
    **api("codes", "factorize"),
    **api("dates", "to_datetime DatetimeIndex PeriodIndex"),
    **api("dates", "date_range period_range bdate_range", ""),
    **api("same", "Timestamp", keeps_value=True),
    **api("learned", "qcut", "x:data"),
    **api("learned", "cut", "x:data bins", bins=True, mild=True),
    **api("metric", "crosstab", "index:labels columns:predicted"),
}

METHODS = {
    "data": {
        **_SHARED,
        **api("same", "copy", keeps_value=True),
        **api("same", "astype round reset_index to_frame convert_dtypes infer_objects cumsum"),
        **api("same", "ffill pad cumcount cummax cummin cumprod rename_axis compute persist"),
        **api("same", "to_period tz_localize tz_convert normalize strftime total_seconds len get"),
        **api("same", "extract slice as_ordered reindex_like to_series"),
        **api("same", "to_numpy as_matrix to_list get_values to_records", unframes=True),
        **api("same", "select_dtypes _get_numeric_data reindex get_dummies set_axis", mixes=True),
        **api("same", "add_prefix add_suffix unstack stack droplevel explode eval", mixes=True),
        **api("same", "dropna", "data axis", mixes_across=True),
        **api("codes", "factorize"),
        **api("lookup_table", "to_dict"),
        **api("rows_of", "iterrows items iteritems", numbered=True),
        **api("rows_of", "itertuples"),
        **api("absolute", "abs"),
        **api(
            "statistic", "mode skew kurt kurtosis sem mad count nunique describe size", "data axis"
        ),
        **api("statistic", "first last cov", "data"),
        **api("statistic", "quantile", "data _ axis"),
        **api("statistic", "corr corrwith", picks_columns=True),
        **api("across", "any all", "data axis"),
        **api("extreme", "idxmax", "data axis", position=True),
        **api("extreme", "idxmin", "data axis", position=True, lowest=True),
        **api("learned", "rank", "data axis", mild=True),
        **api("fill", "fillna combine_first", "data other:value"),
        **api("fill", "replace", "data to_replace:old value"),
        **api("look_ahead", "bfill backfill interpolate", "data method"),
        **api("cap", "clip"),
        **api("where", "where mask", "data cond:condition other"),
        **api("apply", "apply progress_apply", "data func:function axis", by_column=True),
        **api("apply", "transform", "data func:function", by_column=True),
        **api("apply", "map applymap", "data arg|func:function", adds=True),
        **api("apply", "pipe", "data function", whole=True),
        **api("aggregate", "agg aggregate"),
        **api("group", "groupby", "data by"),
        **api("by_period", "resample asfreq"),
        **api("window", "rolling ewm expanding"),
        **api("shift", "shift diff pct_change", "data periods|n:periods"),
        **api("drop", "drop", "data labels axis"),
        **api("leave_out", "difference", "data other"),
        **api("pop", "pop", "data column"),
        **api("insert", "insert", "data _ column value"),
        **api("assign", "assign"),
        **api("rename", "rename", "data mapper"),
        **api("take", "head take", "data n|indices:key"),
        **api("take", "tail", "data n:key", end="tail"),
        **api("query", "query", "data expr:condition"),
        **api("filter", "filter", "data items"),
        **api("is_in", "isin", "data values"),
        **api("test", "between contains startswith endswith duplicated match"),
        **api("distinct", "drop_duplicates", "data subset", keeps_rows=True),
        **api("append", "append _append"),
        **api("join", "join", "data other"),
        **api("pieces", "split", "data where"),
        **api("sample", "sample", "data n:size frac:fraction replace _ random_state:seed axis"),
        **api("sort", "sort_values sort", "data by axis"),
        **api("sort", "nlargest nsmallest", "data n:count columns:by"),
        **api("sort_index", "sort_index", "data axis"),
        **api("set_index", "set_index", "data keys"),
        **api(
            "save", "to_csv to_parquet to_pickle to_excel to_feather to_json to_hdf", "data path"
        ),
        **api("show", "plot hist boxplot info to_string to_markdown to_html"),
    }
}
