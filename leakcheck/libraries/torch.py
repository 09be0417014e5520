"""PyTorch, torchvision, TorchMetrics and Lightning."""

from leakcheck.libraries.api import (
    Library,
    api,
    attributes,
    builtin,
    estimators,
    options,
    under,
    when,
)
from leakcheck.libraries.numpy import OPERATORS
from leakcheck.libraries.vocabulary import GENERATORS

LIBRARY = Library(
    "torch torchvision torchmetrics timm lightning pytorch_lightning",
    frameworks="torch",
    aliases={"torch": "torch", "nn": "torch.nn"},
)

_LOSS = "input|preds:predicted target:labels"
_METRICS = (
    "*Accuracy *Score *AUROC *Error *Precision *Recall *Index *CorrCoef *Kappa *Ratio *Measure "
    "Dice MeanIoU MeanMetric MetricCollection Perplexity"
)
_LAYERS = (
    "Sequential Linear Bilinear LSTM GRU RNN LSTMCell GRUCell Embedding Conv1d Conv2d Conv3d "
    "Transformer TransformerEncoder TransformerDecoder"
)
_ROW_BY_ROW = (
    "relu leaky_relu elu gelu silu selu softplus logsigmoid tanh sin cos log1p log2 log10 expm1 "
    "sign floor ceil clone dropout interpolate pad DoubleTensor IntTensor BoolTensor"
)
NAMES = {
    **OPERATORS,
    **api("same", "tensor as_tensor from_numpy Tensor FloatTensor LongTensor Variable round"),
    **api("same", "sigmoid softmax log_softmax exp log flatten squeeze unsqueeze reshape"),
    **api("operator", "sqrt", name="Root"),
    **api("operator", "abs", name="Absolute"),
    **api("operator", "square", name="Square"),
    **api("statistic", "mean sum std var median nanmean amax amin", "data dim:axis"),
    **api("statistic", "std_mean var_mean pca_lowrank svd", "data dim:axis"),
    **api("extreme", "max topk", "data dim:axis", pair=True),
    **api("extreme", "min", "data dim:axis", pair=True, lowest=True),
    **api("extreme", "argmin", "data dim:axis", position=True, lowest=True),
    **api("operator", "mm bmm matmul", "data other", name="MatrixMultiply"),
    **api("same", _ROW_BY_ROW),
    **api("extreme", "maximum", variadic=True),
    **api("extreme", "minimum", variadic=True, lowest=True),
    **api("same", "one_hot"),
    **api("extreme", "argmax", "data dim:axis", position=True),
    **api("stack", "cat concat stack", "tensors:data dim:axis"),
    **api("same", "BoolTensor ByteTensor IntTensor DoubleTensor"),
    **api("where", "nonzero", "input:condition", bare=True, unless=[when("as_tuple", bare=False)]),
    **api(
        "filter",
        "index_select",
        "input:data dim index:items",
        unless=[when("dim", 1, -1, role="same")],
    ),
    **api("where", "where", "condition data other"),
    **api("positions", "arange"),
    **api("blank", "zeros empty", "size"),
    **api("blank", "zeros_like ones_like empty_like full_like", "_"),
    **api("shuffle", "randperm", "data * generator:seed", counts=True, generator="torch"),
    **api("seed", "manual_seed", "seed", covers=("torch",)),
    **api("seed", "cuda.manual_seed mps.manual_seed manual_seed_all", "seed", covers=("gpu",)),
    **api("seed", "timm.utils.random_seed", "seed", covers=GENERATORS, seeded=True),
    **api("seed", "seed_everything", "seed", covers=GENERATORS, seeded=True),
    **api("generator", "Generator", "", seeded=True),
    **api("save", "save", "data f:path"),
    **api("read", "load", "f:path", anything=True),
    **api("pair", "TensorDataset", "data labels"),
    **api("loader", "DataLoader", "dataset:data batch_size _ sampler * drop_last:drops_last"),
    **api("take", "Subset", "dataset:data indices:key", by_index=True),
    **api("stack", "ConcatDataset"),
    **api("identity", "SubsetRandomSampler"),
    **api("wrap", "DataParallel DistributedDataParallel compile convert_sync_batchnorm", first=1),
    **api("wrap", "AveragedModel ModelEma ModelEmaV2 ModelEmaV3", first=1),
    **builtin("listed", "ModuleList"),
    **builtin("dict", "ModuleDict"),
    **api("configured", "Fabric", "", methods="accelerator"),
    **api(
        "holdout",
        "random_split",
        "dataset:data lengths generator:seed",
        pieces=True,
        generator="torch",
    ),
    **api("metric", "*_loss *cross_entropy binary_cross_entropy_with_logits accuracy", _LOSS),
    **api("metric", "*auroc *average_precision", _LOSS, needs_scores=True),
    **api("configured", "*Loss", "weight:class_weight", measures=True),
    **api("configured", _METRICS, "", measures=True, methods="measure"),
    **estimators("network", "Module LightningModule create_model", methods="torch"),
    **api("configured", "Trainer Trainer.from_argparse_args", "", methods="lightning"),
    **api("callback", "EarlyStopping", "monitor", own_names=True),
    **api(
        "callback", "ModelCheckpoint", "_ _ monitor", monitor="", how="checkpoint", own_names=True
    ),
    **under("nn", estimators("network", _LAYERS, methods="torch")),
    **estimators("network", "models.*", methods="torch"),
    **under("datasets", api("read", "ImageFolder DatasetFolder", "root:path", paired=True)),
    **api("bundled", "datasets.*", "_ train|split:subset", paired=True, subset="train"),
}

_IN_PLACE = "to cuda cpu float double half train eval"
METHODS = {
    **dict.fromkeys(("object", "Container"), api("identity", _IN_PLACE)),
    "torch": {
        **api("reload", "apply reset_parameters children modules"),
        **builtin("weights", "state_dict"),
        **builtin("load_weights", "load_state_dict", "_ state_dict:data"),
        **api("forward", "forward"),
    },
    "generator": api("seed", "manual_seed", "generator seed"),
    "measure": api("measure", "update update_state add add_batch compute result eval"),
    "lightning": {
        **api(
            "trainer_fit",
            "fit",
            "_ model train_dataloaders|train_dataloader:data val_dataloaders:watch datamodule",
        ),
        **api(
            "trainer_score",
            "test",
            "_ model dataloaders|test_dataloaders:scored ckpt_path",
            stage="test",
            loads_best=True,
        ),
        **api(
            "trainer_score",
            "validate",
            "_ model dataloaders:scored ckpt_path",
            stage="val",
            loads_best=True,
        ),
        **api(
            "trainer_score", "predict", "_ model dataloaders:scored", stage="predict", predicts=True
        ),
    },
    "data": {
        **api("same", "to cuda cpu float long double int half detach numpy unsqueeze view_as type"),
        **api("same", "permute contiguous requires_grad_ sigmoid softmax exp type_as bool"),
        **api("same", "relu log_softmax expand expand_as byte short squeeze_ unsqueeze_"),
        **api("operator", "sqrt", name="Root"),
        **api("operator", "add_ sub_ mul_ div_", "data other", name="Add", overwrites=True),
        **api("window", "unfold", reduces=True, stacks=True),
        **api("backward", "backward"),
        **api("extreme", "topk", pair=True),
    },
}

ATTRIBUTES = {"data": attributes(view="indices", held_dataset="dataset", storage="is_cuda")}
OPTIONS = options(class_weights="pos_weight")
