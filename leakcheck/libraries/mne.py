"""MNE. The rows are epochs; what is done to a recording by itself learns from no other row."""

from leakcheck.libraries.api import Library, api, attributes, estimators, when

LIBRARY = Library("mne", frameworks="mne")

_EPOCHS = {"methods": "epochs"}

NAMES = {
    **api("bundled", "Epochs", "_ events:data", fixed=False, **_EPOCHS),
    **api(
        "bundled",
        "make_fixed_length_epochs make_fixed_length_events",
        "",
        fixed=False,
        unless=[when("overlap", timed="the epochs overlap")],
        **_EPOCHS,
    ),
    **api("read", "read_epochs", "fname:path", **_EPOCHS),
    **api("same", "EpochsArray", **_EPOCHS),
    **api("stack", "concatenate_epochs", "epochs_list:data", **_EPOCHS),
    **estimators("transformer", "CSP SPoC EMS Xdawn XdawnTransformer", supervised=True),
    **estimators("transformer", "UnsupervisedSpatialFilter SSD"),
    **estimators(
        "stateless",
        "Scaler",
        "_ scalings",
        unless=[when("scalings", "mean", "median", kind="transformer")],
    ),
    **estimators(
        "stateless", "Vectorizer FilterEstimator PSDEstimator TemporalFilter TimeFrequency"
    ),
    **estimators("predictor", "SlidingEstimator GeneralizingEstimator LinearModel"),
    **estimators("regressor", "ReceptiveField TimeDelayingRidge"),
    **api("cross_validate", "cross_val_multiscore", "estimator X:data y:labels groups scoring cv"),
}

METHODS = {
    "epochs": {
        **api(
            "same",
            "get_data load_data crop pick pick_types pick_channels drop_channels filter resample "
            "decimate apply_baseline drop_bad compute_psd compute_tfr",
        ),
        **api("take", "__getitem__", "data key", by_index=True),
    }
}

ATTRIBUTES = {"epochs": attributes(view="events")}
