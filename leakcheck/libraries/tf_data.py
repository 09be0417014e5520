"""`tf.data`, TensorFlow Datasets, and the Keras helpers that make such data sets."""

from leakcheck.libraries.api import Library, api, builtin, when

LIBRARY = Library("keras tensorflow tf_keras tensorflow_datasets")

_MADE = {"paired": True, "methods": "tf.data"}
_FOLDER = "directory:path * seed:seed"

NAMES = {
    **api("pair", "from_tensor_slices from_tensors", "tensors:data", methods="tf.data"),
    **api("pair", "Dataset.zip", "data labels", methods="tf.data"),
    **api("read", "TFRecordDataset TextLineDataset CsvDataset", "filenames:path", **_MADE),
    **api("read", "list_files", "file_pattern:path shuffle", reshuffles=True, **_MADE),
    **api("read", "make_csv_dataset", "file_pattern:path", reshuffles=True, **_MADE),
    **api("read", "*_dataset_from_directory", _FOLDER, reshuffles=True, sorted=True, **_MADE),
    **api("opaque", "from_generator", methods="tf.data"),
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
        **api("same", "cache snapshot", freezes=True),
        **api("stack", "concatenate", "data dataset:other", pair=True),
        **builtin("length", "cardinality"),
    },
}
