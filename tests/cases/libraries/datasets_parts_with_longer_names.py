from datasets import load_dataset
from trl import SFTTrainer

ds = load_dataset("HuggingFaceH4/ultrachat_200k")
trainer = SFTTrainer("m", train_dataset=ds["train_sft"], eval_dataset=ds["test_sft"])
trainer.train()
print(trainer.evaluate())
