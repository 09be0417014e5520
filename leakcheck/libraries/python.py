"""Python's built-ins and standard library, and the small tools that go with them."""

from leakcheck.libraries.api import api

NAMES = {
    **api("show", "print pprint info debug warning error critical"),
    **api("same", "int float round bool floor ceil trunc", keeps_value=True),
    **api("same", "copy deepcopy", copies=True),
    **api("same", "log log2 log10 exp"),
    **api("root", "sqrt"),
    **api("absolute", "abs fabs"),
    **api("operator", "pow", "data other", name="Power"),
    **api("statistic", "sum fsum mean fmean median mode stdev pstdev variance"),
    **api("statistic", "Counter", counts=True),
    **api("extreme", "max", variadic=True),
    **api("extreme", "min", variadic=True, lowest=True),
    **api("sort", "sorted"),
    **api("positions", "range xrange trange"),
    **api("listed", "list tuple iter reversed tqdm tqdm_notebook deque frozenset"),
    **api("distinct_items", "set"),
    **api("length", "len"),
    **api("zip", "zip izip"),
    **api("enumerate", "enumerate", "_ start"),
    **api("product", "product"),
    **api("map", "map"),
    **api("next", "next"),
    **api("dict", "dict OrderedDict"),
    **api("dict", "defaultdict", factory=True),
    **api("text", "str repr format"),
    **api("opaque", "isinstance hasattr callable type id issubclass any all input exists isfile"),
    **api("partial", "partial"),
    **api("getattr", "getattr", "_ name"),
    **api("record_type", "namedtuple", "_ field_names:fields"),
    **api("as_dict", "vars asdict"),
    **api("replace_fields", "replace"),
    **api("field", "field", ""),
    **api("identity", "delayed"),
    **api("configured", "Parallel get_ipython", "", methods="shell"),
    **api("open", "open", "file:path"),
    **api("path", "join Path PurePath abspath expanduser"),
    **api("read", "load", "path", anything=True),
    **api("read", "reader DictReader", "path"),
    **api("save", "dump", "data path"),
}
SUBMODULES = {"typing": api("second", "cast")}

METHODS = {
    "Items": {
        **api("append", "append add insert appendleft"),
        **api("append", "extend update", many=True),
        **api("list_method", "pop remove index count clear reverse"),
        **api("sort", "sort"),
        **api("same", "copy", copies=True),
        **api("as_dict", "_asdict"),
        **api("replace_fields", "_replace"),
    },
    "Mapping": {
        **api("dict_method", "items iteritems keys values get pop setdefault update"),
        **api("same", "copy", copies=True),
    },
    "Const": api("text", "format join lower upper strip replace title ljust rjust center"),
    "shell": api("embedded", "run_cell_magic run_line_magic magic"),
    "data": {
        **api("append", "extend", many=True),
        **api("list_method", "remove"),
        **api("text", "format"),
        **api("same", "lower upper strip lstrip rstrip title encode decode"),
    },
}
