from datasets import load_dataset
from transformers import AutoModelForSequenceClassification, AutoTokenizer, Trainer, TrainingArguments

BASE = "roberta-base"


def main():
    tokenizer = AutoTokenizer.from_pretrained(BASE)
    news = load_dataset("ag_news").map(lambda rows: tokenizer(rows["text"], truncation=True), batched=True)
    arguments = TrainingArguments("out", eval_strategy="epoch", save_strategy="epoch", load_best_model_at_end=True)
    model = AutoModelForSequenceClassification.from_pretrained(BASE, num_labels=4)
    trainer = Trainer(model, arguments, train_dataset=news["train"], eval_dataset=news["test"])  # expect: LK203
    trainer.train()
    print(trainer.evaluate())


if __name__ == "__main__":
    main()
