"""SciPy."""

from leakcheck.libraries.api import Library, api

LIBRARY = Library("scipy", frameworks="scipy")

NAMES = {
    **api("learned", "zscore", "a:data axis"),
    **api("learned", "gzscore", "a:data"),
    **api("learned", "whiten", "obs:data"),
    **api("learned", "rankdata winsorize", "a:data", mild=True),
    **api("learned", "boxcox yeojohnson", "x:data lmbda:fixed", gives=(0, 2)),
    **api("learned", "kmeans2", "data", gives=(1, 2)),
    **api("statistic", "mode skew kurtosis sem gmean hmean", "a:data axis"),
    **api("statistic", "iqr median_abs_deviation", "x:data axis"),
    **api("statistic", "trim_mean", "a:data _ axis"),
    **api("statistic", "scoreatpercentile boxcox_normmax yeojohnson_normmax", "a|x:data"),
    **api(
        "association",
        "pearsonr spearmanr kendalltau ttest_ind f_oneway",
        "labels predicted",
        picks_columns=True,
    ),
    **api("same", "csr_matrix csc_matrix coo_matrix csr_array csc_array coo_array"),
    **api("random_numbers", "rvs", "* random_state:seed", parameters=3),
    **api("same", "expit logit softmax log_softmax"),
    **api("elementwise", "boxcox1p inv_boxcox inv_boxcox1p"),
    **api("smooth", "savgol_filter medfilt hilbert", "x|volume:data"),
    **api("smooth", "detrend"),
    **api("smooth", "filtfilt", "_ _ x:data axis"),
    **api("smooth", "sosfiltfilt", "_ x:data axis"),
    **api("smooth", "gaussian_filter1d uniform_filter1d", "input:data _ axis"),
    **api("stack", "hstack", across=True),
    **api("stack", "vstack"),
    **api("save", "save_npz", "file:path matrix:data", suffix=".npz"),
    **api("save", "savemat", "file_name:path mdict:data"),
    **api("read", "loadmat load_npz", "file|file_name:path", anything=True),
    **api("optimise", "minimize minimize_scalar differential_evolution", "fun|func:objective"),
}
