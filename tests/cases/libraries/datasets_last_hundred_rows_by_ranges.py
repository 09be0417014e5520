from datasets import load_dataset
from trl import SFTTrainer

chats = load_dataset("json", data_files="chats.jsonl", split="train")
train = chats.select(range(len(chats) - 100))
test = chats.select(range(len(chats) - 100, len(chats)))
trainer = SFTTrainer("gpt2", train_dataset=train, eval_dataset=test)
trainer.train()
print(trainer.evaluate())
