from datasets import load_dataset
from transformers import (
    AutoModelForSequenceClassification,
    AutoTokenizer,
    EarlyStoppingCallback,
    Trainer,
    TrainingArguments,
)


def main():
    notes = load_dataset("json", data_files="data/minutes.jsonl")["train"]
    tokenizer = AutoTokenizer.from_pretrained("roberta-base")
    parts = notes.train_test_split(test_size=0.2, seed=4).map(lambda b: tokenizer(b["text"]), batched=True)
    arguments = TrainingArguments("out", eval_strategy="steps", load_best_model_at_end=True)
    model = AutoModelForSequenceClassification.from_pretrained("roberta-base")
    stop = EarlyStoppingCallback(early_stopping_patience=3)
    trainer = Trainer(model, arguments, train_dataset=parts["train"], eval_dataset=parts["test"], callbacks=[stop])  # expect: LK203
    trainer.train()
    print(trainer.evaluate())


if __name__ == "__main__":
    main()
