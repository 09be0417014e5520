"""Hugging Face: `datasets`, `transformers` and `evaluate`."""

from leakcheck.libraries.api import Library, api, attributes, builtin
from leakcheck.libraries.vocabulary import GENERATORS

LIBRARY = Library("transformers datasets evaluate", frameworks="transformers")

BATCHES = "* dataloader_drop_last:drops_last"

NAMES = {
    **api(
        "read",
        "load_dataset",
        "path name data_dir data_files split:subset",
        portions=("name", "data_dir", "data_files", "revision"),
        methods="datasets",
        paired=True,
    ),
    **api("read", "load_from_disk", "dataset_path:path", paired=True, methods="datasets"),
    **api(
        "read",
        "from_csv from_json from_parquet from_text",
        "path_or_paths:path",
        paired=True,
        methods="datasets",
    ),
    **api("pair", "from_pandas from_dict from_list from_polars", paired=True, methods="datasets"),
    **builtin("dict", "DatasetDict"),
    **api("stack", "concatenate_datasets interleave_datasets", "dsets|datasets:data"),
    **api("seed", "set_seed enable_full_determinism", "seed", covers=GENERATORS),
    **api("configured", "*TrainingArguments", BATCHES),
    **api(
        "configured",
        "*Trainer",
        "model args _ train_dataset:data eval_dataset:watch",
        methods="trainer",
    ),
    **api("callback", "EarlyStoppingCallback", ""),
    **api("configured", "load load_metric combine", "path:name", methods="measure"),
}

METHODS = {
    "datasets": {
        **api("sort", "sort", "data column_names:by reverse:descending"),
        **api("take", "select", "data indices:key", by_index=True),
        **api("elementwise", "add_column"),
        **api("same", "to_polars", methods="polars"),
    },
    "trainer": {
        **api("set_params", "add_callback", "_ callback:callbacks"),
        **api("trainer_fit", "train", "_"),
        **api("trainer_fit", "hyperparameter_search", "_", how="objective"),
        **api("trainer_score", "evaluate", "_ eval_dataset:scored", stage="val"),
        **api("trainer_score", "predict", "_ test_dataset:scored", stage="test", predicts=True),
    },
    "data": {
        # Without a seed these two take one from NumPy's global generator.
        **api(
            "holdout",
            "train_test_split",
            "data test_size:held_size train_size:training_size shuffle stratify_by_column:stratify "
            "seed:seed * generator|random_state:seed",
            keys=("train", "test"),
        ),
        **api("shuffle", "shuffle", "data seed:seed generator:seed"),
        **api("take", "shard", "data num_shards:step index:low"),
        **api("save", "save_to_disk", "data dataset_path:path"),
        **api("apply", "with_transform", "data transform:function", adds=True),
        **api("apply", "set_transform", "data transform:function", adds=True, overwrites=True),
        **api("same", "flatten_indices to_iterable_dataset to_tf_dataset"),
        **api("same", "with_format cast_column class_encode_column"),
        **api("same", "remove_columns rename_column rename_columns select_columns", mixes=True),
    },
}

ATTRIBUTES = {"data": attributes(view="logits predictions", length="num_rows", metrics="metrics")}
