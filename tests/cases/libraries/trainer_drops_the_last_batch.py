from datasets import load_dataset
from transformers import AutoModelForSequenceClassification, Trainer, TrainingArguments

ds = load_dataset("imdb")
args = TrainingArguments("o", dataloader_drop_last=True)  # expect: LK407
t = Trainer(AutoModelForSequenceClassification.from_pretrained("m"), args, train_dataset=ds["train"], eval_dataset=ds["test"])
t.train()
print(t.evaluate())
