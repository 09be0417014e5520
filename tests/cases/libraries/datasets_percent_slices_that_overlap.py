from datasets import load_dataset
from transformers import Trainer

a, b = load_dataset("imdb", split="train[:80%]"), load_dataset("imdb", split="train[70%:]")
t = Trainer(model, args, train_dataset=a)
t.train()
print(t.evaluate(b))  # expect: LK202
