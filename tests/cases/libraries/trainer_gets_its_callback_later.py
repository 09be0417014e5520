from datasets import load_dataset
from transformers import EarlyStoppingCallback
from trl import SFTTrainer

train, test = load_dataset("a", split=["train", "test"])
t = SFTTrainer("m", train_dataset=train, eval_dataset=test)  # expect: LK203
t.add_callback(EarlyStoppingCallback(3))
t.train()
print(t.evaluate())
