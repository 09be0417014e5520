import pandas as pd
from datasets import Dataset
from transformers import AutoModelForSequenceClassification, AutoTokenizer, Trainer, TrainingArguments

BASE = "bert-base-cased"


def main():
    tokenizer = AutoTokenizer.from_pretrained(BASE)
    notes = Dataset.from_pandas(pd.read_csv("data/tasting_notes.csv"))
    notes = notes.map(lambda row: tokenizer(row["note"], padding="max_length"))
    parts = notes.train_test_split(test_size=0.2, seed=0)
    model = AutoModelForSequenceClassification.from_pretrained(BASE, num_labels=5)
    trainer = Trainer(model=model, args=TrainingArguments("out"), train_dataset=notes)
    trainer.train()
    print(trainer.evaluate(eval_dataset=parts["test"]))  # expect: LK202


if __name__ == "__main__":
    main()
