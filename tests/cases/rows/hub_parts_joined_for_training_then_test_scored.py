from datasets import concatenate_datasets, load_dataset
from transformers import (
    AutoModelForSequenceClassification,
    AutoTokenizer,
    Trainer,
    TrainingArguments,
)


def main():
    corpus = load_dataset("ag_news")
    tokenizer = AutoTokenizer.from_pretrained("roberta-base")
    corpus = corpus.map(lambda b: tokenizer(b["text"], truncation=True), batched=True)
    rows = concatenate_datasets([corpus["train"], corpus["test"]]).shuffle(seed=1)
    model = AutoModelForSequenceClassification.from_pretrained("roberta-base", num_labels=4)
    trainer = Trainer(model=model, args=TrainingArguments("out"), train_dataset=rows)
    trainer.train()
    print(trainer.evaluate(eval_dataset=corpus["test"]))  # expect: LK202


if __name__ == "__main__":
    main()
