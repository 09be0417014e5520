from datasets import load_dataset
from trl import DPOConfig, DPOTrainer

pairs = load_dataset("team/preferences")
settings = DPOConfig("out", eval_strategy="epoch", load_best_model_at_end=True)
trainer = DPOTrainer("gpt2", None, settings, None, pairs["train"], pairs["test"])  # expect: LK203
trainer.train()
print(trainer.evaluate())
