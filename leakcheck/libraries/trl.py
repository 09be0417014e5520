"""TRL, whose trainers extend the one in `transformers`."""

from leakcheck.libraries.api import Library, api
from leakcheck.libraries.huggingface import BATCHES

LIBRARY = Library("trl", frameworks="trl")

_SETS = "train_dataset:data eval_dataset:watch"

NAMES = {
    **api("configured", "*Config", BATCHES),
    **api("configured", "SFTTrainer RewardTrainer", f"model args _ {_SETS}", methods="trainer"),
    **api("configured", "DPOTrainer", f"model _ args _ {_SETS}", methods="trainer"),
    **api("configured", "GRPOTrainer RLOOTrainer", f"model _ args {_SETS}", methods="trainer"),
    **api("configured", "*Trainer", f"* {_SETS}", methods="trainer"),
}
