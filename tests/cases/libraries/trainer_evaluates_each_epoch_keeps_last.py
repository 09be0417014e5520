import transformers
from datasets import load_dataset

BASE = "albert-base-v2"


def main():
    transformers.set_seed(10)
    tokenizer = transformers.AutoTokenizer.from_pretrained(BASE)
    clauses = load_dataset("json", data_files="data/clauses.jsonl")["train"]
    clauses = clauses.map(lambda row: tokenizer(row["clause"], truncation=True))
    parts = clauses.train_test_split(test_size=0.2)
    trainer = transformers.Trainer(
        model=transformers.AutoModelForSequenceClassification.from_pretrained(BASE),
        args=transformers.TrainingArguments("out", eval_strategy="epoch", num_train_epochs=3),
        train_dataset=parts["train"],
        eval_dataset=parts["test"],
    )
    trainer.train()
    print(trainer.predict(parts["test"]).metrics)


if __name__ == "__main__":
    main()
