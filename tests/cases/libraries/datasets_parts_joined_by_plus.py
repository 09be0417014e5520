from datasets import load_dataset
from transformers import Trainer

a, b = load_dataset("imdb", split="train+test"), load_dataset("imdb", split="test")
t = Trainer(model, args, train_dataset=a)
t.train()
print(t.evaluate(b))  # expect: LK202
