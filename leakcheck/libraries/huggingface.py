"""Hugging Face: `datasets`, `transformers` and `evaluate`."""

from leakcheck.libraries.api import Library, api, attributes, builtin
from leakcheck.libraries.vocabulary import GENERATORS

LIBRARY = Library("transformers datasets evaluate", frameworks="transformers")

NAMES = {
    **api(
        "read",
        "load_dataset",
        "path name * split:subset",
        portions=("name", "data_files"),
        paired=True,
    ),
    **api("read", "load_from_disk", "dataset_path:path", paired=True),
    **api("pair", "from_pandas from_dict from_list", paired=True),
    **builtin("dict", "DatasetDict"),
    **api("stack", "concatenate_datasets"),
    **api("seed", "set_seed enable_full_determinism", "seed", covers=GENERATORS),
    **api("configured", "*TrainingArguments", ""),
    **api(
        "configured",
        "*Trainer",
        "model args _ train_dataset:data eval_dataset:watch",
        methods="trainer",
    ),
    **api("callback", "EarlyStoppingCallback", ""),
    **api("configured", "load load_metric combine", "", methods="measure"),
}

METHODS = {
    "trainer": {
        **api("trainer_fit", "train", "_"),
        **api("trainer_score", "evaluate", "_ eval_dataset:scored", stage="val"),
        **api("trainer_score", "predict", "_ test_dataset:scored", stage="test", predicts=True),
    },
    "data": {
        # Without a seed these two take one from NumPy's global generator.
        **api(
            "holdout",
            "train_test_split",
            "data * seed:seed stratify_by_column:stratify",
            keys=("train", "test"),
        ),
        **api("shuffle", "shuffle", "data seed:seed"),
        **api("same", "with_format with_transform cast_column class_encode_column"),
        **api("same", "remove_columns rename_column rename_columns select_columns", mixes=True),
    },
}

ATTRIBUTES = {"data": attributes(view="logits predictions", length="num_rows", metrics="metrics")}
