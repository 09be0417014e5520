from datasets import load_dataset
from transformers import AutoModelForSequenceClassification, Trainer

ds = load_dataset("imdb")
t = Trainer(model_init=lambda: AutoModelForSequenceClassification.from_pretrained("m"), train_dataset=ds["train"], eval_dataset=ds["test"])  # expect: LK203
best = t.hyperparameter_search(n_trials=10)
t.train()
print(t.evaluate())
