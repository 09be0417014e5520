"""SciPy."""

from leakcheck.libraries.api import api

NAMES = {
    **api("learned", "zscore whiten", "a:data axis"),
    **api("learned", "rankdata winsorize", "a:data", mild=True),
    **api("learned", "boxcox yeojohnson", "x:data lmbda:fixed", pair=True),
    **api("statistic", "mode skew kurtosis iqr sem trim_mean boxcox_normmax", "a:data axis"),
    **api(
        "association",
        "pearsonr spearmanr kendalltau ttest_ind f_oneway",
        "labels predicted",
        picks_columns=True,
    ),
    **api("same", "csr_matrix csc_matrix coo_matrix csr_array boxcox1p expit logit softmax"),
    **api("stack", "hstack", across=True),
    **api("stack", "vstack"),
    **api("read", "loadmat load_npz", "path", anything=True),
    **api("optimise", "minimize minimize_scalar differential_evolution", "fun|func:objective"),
}
