"""`tf.data`, TensorFlow Datasets, and the Keras helpers that make such data sets."""

from leakcheck.libraries.api import Library, api, builtin, under, when

LIBRARY = Library("keras tensorflow tf_keras tensorflow_datasets")

_MADE = {"paired": True, "methods": "tf.data"}
_FOLDER = "directory:path * seed:seed"
_RANDOM_LAYERS = (
    "RandomFlip RandomRotation RandomZoom RandomCrop RandomTranslation RandomContrast "
    "RandomBrightness RandomHeight RandomWidth RandomShear RandomHue RandomSaturation RandAugment"
)
_RANDOM_FUNCTIONS = (
    "random_flip_left_right random_flip_up_down random_brightness random_contrast random_crop "
    "random_hue random_saturation random_jpeg_quality"
)

NAMES = {
    **api("pair", "from_tensor_slices from_tensors", "tensors:data", methods="tf.data"),
    **api("pair", "Dataset.zip", "data labels", methods="tf.data"),
    **api("read", "TFRecordDataset TextLineDataset CsvDataset", "filenames:path", **_MADE),
    **api("read", "list_files", "file_pattern:path shuffle", reshuffles=True, **_MADE),
    **api("read", "Dataset.load", "path", **_MADE),
    **api("stack", "sample_from_datasets choose_from_datasets", "datasets:data", methods="tf.data"),
    **api("read", "make_csv_dataset", "file_pattern:path", reshuffles=True, **_MADE),
    **api("read", "*_dataset_from_directory", _FOLDER, reshuffles=True, sorted=True, **_MADE),
    **api("bundled", "from_generator", "", fixed=False, **_MADE),
    **api(
        "read",
        "tensorflow_datasets.load",
        "name:path * split:subset",
        unless=[when("with_info", described=True)],
        **_MADE,
    ),
    **api(
        "pair",
        "TimeseriesGenerator timeseries_dataset_from_array",
        "data targets:labels * start_index:low end_index:high",
        windows=True,
        methods="tf.data",
    ),
    **api(
        "holdout",
        "split_dataset",
        "dataset:data left_size:training_size right_size:held_size shuffle seed:seed",
        shuffle=False,
        generator="python",
        methods="tf.data",
    ),
    **api("item_transform", _RANDOM_LAYERS, "", random=True, methods="keras.layer"),
    **api("item_transform", "Rescaling Resizing CenterCrop", "", methods="keras.layer"),
    **under("image", api("distort", _RANDOM_FUNCTIONS, "image|value:data", random=True)),
    **builtin("length", "experimental.cardinality"),
}

METHODS = {
    "tf.data": {
        **api(
            "shuffle",
            "shuffle",
            "data _ seed:seed reshuffle_each_iteration:reshuffles",
            reshuffles=True,
            generator="tensorflow",
        ),
        **api("same", "repeat with_options as_numpy_iterator flat_map interleave"),
        **api("same", "apply ignore_errors enumerate unique take_while bucket_by_sequence_length"),
        **api("loader", "rebatch ragged_batch", "data batch_size drop_remainder:drops_last"),
        **api("loader", "padded_batch", "data batch_size _ _ drop_remainder:drops_last"),
        **api("window", "window", reduces=True, stacks=True),
        **api("save", "save", "data path"),
        **api("same", "cache snapshot", freezes=True),
        **api("stack", "concatenate", "data dataset:other", pair=True),
        **builtin("length", "cardinality"),
    },
}
