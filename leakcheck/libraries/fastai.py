"""fastai. Its `DataLoaders` hold a training and a validation part, and a `Learner` holds those."""

from leakcheck.libraries.api import Library, api, attributes, estimators, under
from leakcheck.libraries.vocabulary import GENERATORS

LIBRARY = Library("fastai", frameworks="fastai")

_PARTS = {"methods": "fastai.data", "generator": "torch"}
_RANDOM = "valid_pct:held_size seed:seed"
_COLUMNS = "cat_names:categories cont_names:inputs y_names:target"
_ONE_SPLIT = {"folds": 1, "resamples": True}

NAMES = {
    # They are listed so that `import *` finds them, and with them their constructors.
    **api("opaque", "ImageDataLoaders TextDataLoaders TabularDataLoaders SegmentationDataLoaders"),
    **api("parts", "DataLoaders DataLoaders.from_dsets", "data watch", **_PARTS),
    **api("parts", "from_folder", f"path _ valid:name {_RANDOM}", **_PARTS),
    **api(
        "parts",
        "from_name_func from_name_re from_path_func from_path_re from_lists from_label_func",
        f"path fnames:data _ {_RANDOM}",
        held_size=0.2,
        **_PARTS,
    ),
    **api("parts", "from_df", f"df:data _ {_RANDOM} * valid_col:name", held_size=0.2, **_PARTS),
    **api("parts", "from_csv", f"path * {_RANDOM} valid_col:name", held_size=0.2, **_PARTS),
    **api("opaque", "CollabDataLoaders"),
    **api(
        "parts",
        "CollabDataLoaders.from_df",
        "ratings:data valid_pct:held_size * seed:seed",
        held_size=0.2,
        **_PARTS,
    ),
    **under("TextBlock", api("opaque", "from_df from_folder")),
    **under(
        "TabularDataLoaders",
        api("parts", "from_df", f"df:data * valid_idx:key {_COLUMNS}", held_size=0.2, **_PARTS)
        | api("parts", "from_csv", "csv:path * valid_idx:key", held_size=0.2, **_PARTS),
    ),
    **api(
        "parts",
        "TabularPandas",
        f"df:data _ {_COLUMNS} _ splits:key",
        held_size=0,
        **_PARTS,
    ),
    **api("configured", "DataBlock", "", methods="fastai.block"),
    **api("loader", "DataLoader TfmdDL", "dataset:data"),
    **api(
        "splitter",
        "RandomSplitter",
        "_ seed:seed",
        shuffle=True,
        generator="torch",
        **_ONE_SPLIT,
    ),
    **api(
        "splitter",
        "TrainTestSplitter",
        "_ random_state:seed stratify _ shuffle",
        shuffle=True,
        **_ONE_SPLIT,
    ),
    **api(
        "splitter",
        "RandomSubsetSplitter",
        "_ _ seed:seed",
        shuffle=True,
        generator="torch",
        **_ONE_SPLIT,
    ),
    **api("splitter", "EndSplitter", "", **_ONE_SPLIT),
    **api("same", "range_of"),
    **api("identity", "L"),
    **api("read", "get_image_files get_text_files get_files", "path"),
    **api("seed", "set_seed", "s:seed", covers=GENERATORS),
    **estimators(
        "network",
        "Learner vision_learner cnn_learner unet_learner tabular_learner text_classifier_learner "
        "language_model_learner collab_learner",
        "dls:data * cbs:callbacks",
        methods="fastai",
    ),
    # `SaveModelCallback` loads the best epoch when the fit ends.
    **api("callback", "EarlyStoppingCallback SaveModelCallback", "monitor", own_names=True),
    **api("metric", "accuracy error_rate accuracy_multi", "inp:predicted targ:labels"),
}

METHODS = {
    "fastai.block": api("parts", "dataloaders datasets", "_ source:data", held_size=0.2, **_PARTS),
    "fastai.data": {
        **api("identity", "dataloaders cuda cpu to"),
        **api("loader", "test_dl", "_ test_items:data"),
    },
    "fastai": {
        **api(
            "on_part",
            "fit fit_one_cycle fine_tune fit_flat_cos fit_sgdr",
            "_ * cbs:callbacks",
            does="fit",
        ),
        **api("on_part", "validate", "_ ds_idx:key dl:data", does="score"),
        **api("on_part", "get_preds tta", "_ ds_idx:key dl:data", does="predict"),
        **api("identity", "to_fp16 to_fp32 load_encoder"),
        **api("reload", "load"),
    },
}

ATTRIBUTES = {"fastai.data": attributes(view="xs items")}
