"""Keras and TensorFlow."""

from leakcheck.libraries.api import Library, api, attributes, estimators, under, when
from leakcheck.libraries.vocabulary import GENERATORS

LIBRARY = Library(
    "keras tensorflow tf_keras scikeras",
    frameworks="keras tensorflow",
    aliases={"keras": "keras", "tf": "tensorflow"},
)

_AUGMENTATIONS = (
    "rotation_range width_shift_range height_shift_range brightness_range shear_range zoom_range "
    "channel_shift_range horizontal_flip vertical_flip"
)
NAMES = {
    **api("configured", "metrics.*Accuracy metrics.*Error", "", measures=True, methods="measure"),
    **api("configured", "metrics.Mean metrics.AUC", "", measures=True, methods="measure"),
    **estimators("network", "Sequential Model clone_model", methods="keras"),
    **estimators("classifier", "KerasClassifier"),
    **estimators("regressor", "KerasRegressor"),
    **estimators(
        "transformer", "Tokenizer TextVectorization Discretization FeatureSpace", methods="keras"
    ),
    **estimators(
        "transformer",
        "Normalization",
        methods="keras",
        unless=[when("mean", role="item_transform", methods="keras.layer")],
    ),
    **estimators("encoder", "StringLookup IntegerLookup", methods="keras"),
    **api("load_model", "load_model", "filepath:path"),
    **api("save", "save_model", "model:data filepath:path"),
    **api("bundled", "load_data", "", parts=True),
    **api(
        "item_transform",
        "ImageDataGenerator",
        "",
        methods="augmenter",
        unless=[when(option, random=True) for option in _AUGMENTATIONS.split()],
    ),
    **api("callback", "EarlyStopping", "monitor"),
    **api(
        "callback",
        "ModelCheckpoint",
        "filepath:path monitor _ save_best_only",
        needs="save_best_only",
        how="checkpoint",
    ),
    **api("same", "to_categorical pad_sequences normalize img_to_array preprocess_input one_hot"),
    **api("same", "convert_to_tensor constant cast reshape expand_dims squeeze resize softmax"),
    **api("operator", "abs", name="Absolute"),
    **api("operator", "square", name="Square"),
    **api("extreme", "argmax", "data axis", position=True),
    **api("statistic", "reduce_mean reduce_sum", "data axis"),
    **api("seed", "set_seed", "seed", covers=("tensorflow",)),
    **api("seed", "set_random_seed", "seed", covers=("tensorflow",)),
    **api("seed", "utils.set_random_seed", "seed", covers=GENERATORS),
    **under("losses", api("configured", "*Crossentropy *Error Huber", "", measures=True)),
}

METHODS = {
    "keras": {
        **api(
            "fit", "fit", "_ x:data y:labels _ _ _ callbacks validation_split validation_data:watch"
        ),
        **api("fit", "fit_generator", "_ generator:data * validation_data:watch"),
        **api("fit", "train_on_batch", "_ x:data y:labels"),
        **api("fit", "adapt fit_on_texts", "_ texts:data"),
        **api(
            "transform", "texts_to_sequences texts_to_matrix sequences_to_matrix", "_ texts:data"
        ),
        **api("score", "evaluate test_on_batch", "_ x:data y:labels"),
        **api("score", "evaluate_generator", "_ generator:data"),
        **api("predict", "predict_generator predict_on_batch", "_ x|generator:data"),
        **api("predict", "predict_classes", "_ x:data", hard=True),
        **api("set_params", "compile add"),
        **api("reload", "set_weights"),
        **api("load_model", "load_weights", "_ filepath:path"),
        **api("load_model", "load_model", "_ fname:path"),
        **api("save", "save save_weights save_model", "data filepath|fname|filename:path"),
    },
    "augmenter": {
        **api("pair", "flow", "_ x:data y:labels"),
        **api("pair", "flow_from_dataframe", "_ dataframe:data", paired=True),
        **api("read", "flow_from_directory", "_ directory:path", paired=True),
    },
    "data": {
        **api("same", "prefetch cache unbatch"),
        **api("loader", "batch", "data batch_size drop_remainder:drops_last"),
        **api("loader", "padded_batch", "data batch_size * drop_remainder:drops_last"),
        **api("take", "skip", "data count:key", end="skip"),
        **api("backward", "gradient"),
    },
}

ATTRIBUTES = {"estimator": attributes(learned="word_index")}
