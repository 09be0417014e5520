"""Python's built-ins and standard library, and the small tools that go with them."""

from leakcheck.libraries.api import Library, api, builtin

LIBRARY = Library(
    "builtins copy collections dataclasses functools itertools math os pathlib pickle json "
    "statistics typing joblib dill cloudpickle tqdm logging pprint csv operator types concurrent "
    "multiprocessing importlib pydoc",
    aliases={"display": "builtins.print", "joblib": "joblib"},
    only_shows="builtins os sys time gc logging warnings",
)

NAMES = {
    **api("show", "print pprint info debug warning error critical"),
    **api("same", "int float round bool floor ceil trunc", keeps_value=True),
    **builtin("copy", "copy deepcopy"),
    **api("same", "log log2 log10 exp"),
    **api("operator", "sqrt", name="Root"),
    **api("operator", "abs fabs", name="Absolute"),
    **api("operator", "pow", "data other", name="Power"),
    **api("statistic", "sum fsum mean fmean median mode stdev pstdev variance"),
    **api("statistic", "Counter", counts=True),
    **api("extreme", "max", variadic=True),
    **api("extreme", "min", variadic=True, lowest=True),
    **api("sort", "sorted"),
    **api("positions", "range xrange trange"),
    **builtin("listed", "list tuple iter reversed tqdm tqdm_notebook deque frozenset"),
    **builtin("distinct_items", "set"),
    **builtin("length", "len"),
    **builtin("zip", "zip izip"),
    **builtin("enumerate", "enumerate", "_ start"),
    **builtin("product", "product"),
    **builtin("map", "map"),
    **builtin("next", "next"),
    **builtin("reduce", "reduce"),
    **builtin("chain", "chain"),
    **builtin("keep_if", "filter"),
    **builtin("hasattr", "hasattr", "_ name"),
    **builtin("setattr", "setattr", "_ name"),
    **builtin("isinstance", "isinstance", "_ classes"),
    **builtin("type", "type"),
    **builtin("fields", "fields"),
    **api("operator", "lt le", "data other", name="Less"),
    **api("operator", "gt ge", "data other", name="Greater"),
    **api(
        "configured", "Pool ThreadPool ThreadPoolExecutor ProcessPoolExecutor", "", methods="pool"
    ),
    **builtin("slice", "slice"),
    **builtin("namespace", "SimpleNamespace"),
    **builtin("getter", "itemgetter", by="getitem"),
    **builtin("getter", "attrgetter", by="getattr"),
    **builtin("getitem", "getitem", "_ name"),
    **builtin("dict", "dict OrderedDict"),
    **builtin("dict", "defaultdict", factory=True),
    **builtin("text", "str repr format"),
    **api("opaque", "callable id issubclass input"),
    **builtin("any_or_all", "any all"),
    **builtin("partial", "partial"),
    **builtin("getattr", "getattr", "_ name"),
    **builtin("record_type", "namedtuple", "_ field_names:fields"),
    **builtin("as_dict", "vars asdict"),
    **builtin("replace_fields", "replace"),
    **builtin("field", "field", ""),
    **api("identity", "delayed"),
    **api("configured", "Parallel get_ipython", "", methods="shell"),
    **api("read", "load", "file|filename:path", anything=True),
    **builtin("environment", "getenv environ.get", "key:name default"),
    **builtin("import_module", "import_module", "name package"),
    **builtin("import_module", "__import__", "name _ _ fromlist", gives_top=True),
    **builtin("locate", "pydoc.locate", "path:name"),
    **builtin("eval", "builtins.eval", "name"),
    **builtin("variables", "globals locals", ""),
    **builtin("configuration", "json.load json.loads", "fp|s:path", language="json", anything=True),
    **api("read", "reader DictReader", "path"),
    **api("save", "dump", "obj|value:data file|filename|fp:path"),
    **builtin("second", "typing.cast"),
}

METHODS = {
    "Items": {
        **builtin("append", "append add appendleft"),
        **builtin("append", "insert", "_ position"),
        **builtin("append", "extend update", many=True),
        **builtin("list_method", "pop remove index count clear reverse"),
        **api("sort", "sort"),
        **builtin("copy", "copy"),
        **builtin("as_dict", "_asdict"),
        **builtin("replace_fields", "_replace"),
    },
    "Mapping": {
        **builtin("dict_method", "items iteritems keys values get pop setdefault update"),
        **builtin("copy", "copy"),
    },
    "Const": {
        **builtin("text", "join replace ljust rjust center"),
        **builtin("format", "format"),
        **builtin(
            "string_method", "lower upper title strip lstrip rstrip startswith endswith split"
        ),
        **builtin(
            "string_method", "removeprefix removesuffix rsplit partition rpartition capitalize"
        ),
    },
    "pool": builtin("pool_map", "map imap"),
    "shell": builtin("embedded", "run_cell_magic run_line_magic magic", "_ magic"),
    "data": {
        **builtin("append", "extend", many=True),
        **builtin("list_method", "remove"),
        **builtin("listed", "__iter__ readlines splitlines"),
        **builtin("next", "__next__ next readline"),
        **builtin("text", "format"),
        **api("same", "lower upper strip lstrip rstrip title encode decode"),
    },
}
