"""NumPy."""

from leakcheck.libraries.api import Library, Table, api, attributes, under, when

LIBRARY = Library("numpy pylab jax cupy", frameworks="numpy", aliases={"np": "numpy"})

STATISTICS = "mean median std var sum prod ptp average nanmean nanmedian nanstd nanvar nansum"
REDUCTIONS = {
    **api("statistic", STATISTICS, "data axis|dim:axis"),
    **api("extreme", "max amax nanmax", "data axis|dim:axis"),
    **api("extreme", "min amin nanmin", "data axis|dim:axis", lowest=True),
    **api("extreme", "argmax nanargmax", "data axis|dim:axis", position=True),
    **api("extreme", "argmin nanargmin", "data axis|dim:axis", position=True, lowest=True),
}
OPERATORS = {
    **api("operator", "add", "data other", name="Add"),
    **api("operator", "subtract sub", "data other", name="Subtract"),
    **api("operator", "multiply mul", "data other", name="Multiply"),
    **api("operator", "divide true_divide div truediv", "data other", name="Divide"),
    **api("operator", "power pow", "data other", name="Power"),
    **api("operator", "logical_and", "data other", name="BitAnd"),
    **api("operator", "logical_or", "data other", name="BitOr"),
    **api("operator", "equal eq", "data other", name="Equal"),
    **api("operator", "not_equal ne", "data other", name="NotEqual"),
    **api("operator", "less less_equal lt le", "data other", name="Less"),
    **api("operator", "greater greater_equal gt ge", "data other", name="Greater"),
}


def _draws(own: str) -> Table:
    """`own` is "seed" for the methods of a generator, which stands in for a seed."""
    return {
        **api("shuffle", "shuffle", f"{own} x:data", inplace=True),
        **api("shuffle", "permutation permuted", f"{own} x:data", counts=True),
        **api("sample", "choice", f"{own} a:data size replace", replace=True, counts=True),
        **api("random_numbers", "rand random random_sample ranf", own),
        **api(
            "random_numbers",
            "uniform randint integers random_integers",
            own,
            parameters=2,
            flows=True,
        ),
        **api("random_numbers", "binomial", own, parameters=2),
        **api("random_numbers", "randn standard_normal", own, uniform=False),
        **api(
            "random_numbers",
            "normal gamma lognormal beta laplace logistic gumbel",
            own,
            parameters=2,
            uniform=False,
            flows=True,
        ),
        **api(
            "random_numbers",
            "poisson exponential chisquare geometric standard_t weibull",
            own,
            parameters=1,
            uniform=False,
        ),
    }


NAMES = {
    **REDUCTIONS,
    **OPERATORS,
    **api("same", "array asarray asanyarray ascontiguousarray matrix mat copy", unframes=True),
    **api("same", "reshape ravel squeeze expand_dims transpose swapaxes moveaxis atleast_2d"),
    **api(
        "same", "float32 float64 int32 int64 uint8 int float round around rint", keeps_value=True
    ),
    **api("same", "floor ceil", keeps_value=True),
    **api("same", "log log1p log2 log10 exp expm1 cbrt sin cos tan tanh arcsinh sign pad"),
    **api("same", "flip flipud", reverses=True),
    **api("same", "fliplr rot90 cumsum radians deg2rad real resize"),
    **api(
        "same", "arcsin arccos arctan arctanh sinh cosh exp2 reciprocal degrees rad2deg trunc fix"
    ),
    **api(
        "same", "atleast_1d atleast_3d rollaxis permute_dims broadcast_to nancumsum cumprod astype"
    ),
    **api(
        "same",
        "asfortranarray asmatrix float16 double int8 int16 int_ uint16 uint32 bool_",
        unframes=True,
    ),
    **api("elementwise", "floor_divide remainder logaddexp heaviside searchsorted interp"),
    **api("statistic", "histogram histogram_bin_edges nanprod"),
    **api("test", "isinf isclose"),
    **api("identity", "vectorize"),
    **api("operator", "square", name="Square"),
    **api("operator", "sqrt", name="Root"),
    **api("operator", "abs absolute fabs", name="Absolute"),
    **api("operator", "negative", name="Minus"),
    **api("elementwise", "select digitize hypot arctan2 mod"),
    **api("extreme", "maximum fmax", variadic=True),
    **api("extreme", "minimum fmin", variadic=True, lowest=True),
    **api("operator", "dot matmul inner tensordot", "data other", name="MatrixMultiply"),
    **api("operator", "einsum", "_ data other", name="MatrixMultiply"),
    **api("statistic", "percentile quantile nanpercentile nanquantile", "data _ axis"),
    **api("statistic", "count_nonzero cov", "data axis"),
    **api("statistic", "svd eig eigh lstsq pinv"),
    **api("statistic", "norm", "data _ axis"),
    **api("statistic", "bincount", counts=True),
    **api("statistic", "corrcoef", picks_columns=True),
    **api("fill", "nan_to_num", "data _ nan:value"),
    **api("fill", "clip", mild=True),
    **api("where", "where nonzero argwhere", "condition data other"),
    **api("where", "flatnonzero", "condition", bare=True),
    **api("test", "isnan", missing=True),
    **api("test", "isfinite", missing=False),
    **api("test", "isin in1d", "data values"),
    **api("operator", "logical_not invert", name="Invert"),
    **api("distinct", "unique unique_values"),
    **api("drop", "setdiff1d delete", "data other axis"),
    **api("take", "take", "data key axis"),
    **api("stack", "concatenate concat r_", "data axis"),
    **api("stack", "stack vstack row_stack", "data axis", adds_axis=True),
    **api("stack", "hstack column_stack dstack c_", across=True),
    **api("stack", "append union1d", "arr|ar1:data values|ar2:other axis", pair=True),
    **api("repeat", "repeat tile", "data repeats|reps:count axis"),
    **api("pieces", "split array_split vsplit", "data indices_or_sections:where axis"),
    **api("sort", "sort", "data axis"),
    **api("sort", "argsort", "data axis", position=True),
    **api("sort", "argpartition", position=True),
    **api("sort", "lexsort", position=True, by_several=True),
    **api("smooth", "gradient", "f:data"),
    **api("same", "convolve", "a:data _ mode", unless=[when("mode", "same", role="smooth")]),
    **api("shift", "roll", "data shift:periods axis"),
    **api("positions", "arange"),
    **api("opaque", "linspace logspace geomspace shape size"),
    **api("blank", "zeros", "shape:size", value=0),
    **api("blank", "ones", "shape:size", value=1),
    **api("blank", "empty ndarray", "shape:size"),
    **api("blank", "zeros_like ones_like empty_like full_like", "_"),
    **api("blank", "full", "shape:size fill_value:value"),
    **api(
        "read",
        "load loadtxt genfromtxt fromfile memmap",
        "file|fname|filename:path",
        portions=("skiprows", "skip_header", "skip_footer", "max_rows", "offset", "count"),
    ),
    **api("save", "save", "file:path arr:data", suffix=".npy"),
    **api("save", "savetxt", "fname:path X:data"),
    **api("save", "savez savez_compressed", "file:path", suffix=".npz", archive=True),
    **api("window", "sliding_window_view as_strided", reduces=True, stacks=True),
    **api("apply", "apply_along_axis", "function axis data"),
    **under("random", _draws("")),
    **api("seed", "random.seed", "seed", covers=("numpy",)),
    **api("seed", "random.set_state", "state:seed", covers=("numpy",)),
    **api("random_numbers", "random.sample", ""),
    **under(
        "random", api("generator", "default_rng RandomState PCG64 PCG64DXSM MT19937 SFC64", "seed")
    ),
    **api("generator", "random.Philox", "seed:seed _ key:seed"),
    **api("generator", "random.Generator random.SeedSequence", "bit_generator|entropy:seed"),
    **under("cupy.random", {name: draw.but(generator="cupy") for name, draw in _draws("").items()}),
    **api("seed", "cupy.random.seed", "seed", covers=("cupy",)),
    **under("jax.random", _draws("seed")),
    **api("generator", "jax.random.PRNGKey jax.random.key", "seed"),
    **api("opaque", "jax.random.split"),
}

METHODS = {
    "generator": _draws("seed") | api("seed", "seed", "generator seed"),
    "data": {
        **REDUCTIONS,
        **OPERATORS,
        **api("same", "reshape ravel flatten squeeze transpose swapaxes toarray todense tocsr"),
        **api("same", "tocsc tolil view", unframes=True),
        **api("same", "tolist", unframes=True, lists=True),
        **api("operator", "square", name="Square"),
        **api("same", "item", keeps_value=True),
        **api("operator", "dot", "data other", name="MatrixMultiply"),
        **api("where", "nonzero", "condition"),
        **api("repeat", "repeat", "data repeats:count axis"),
        **api("sort", "argsort", "data axis", position=True),
    },
}

ATTRIBUTES = {
    "data": attributes(view="A", transpose="T", shape="shape", length="size", storage="ndim dtype")
}
