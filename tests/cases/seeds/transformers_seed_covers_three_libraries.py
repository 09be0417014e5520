import json
import random

from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split
from sklearn.pipeline import make_pipeline
from transformers import set_seed


def main():
    set_seed(21)
    with open("data/riddles.json") as handle:
        records = json.load(handle)
    random.shuffle(records)
    texts, levels = [r["text"] for r in records], [r["level"] for r in records]
    X_train, X_test, y_train, y_test = train_test_split(texts, levels, stratify=levels)
    model = make_pipeline(CountVectorizer(), LogisticRegression()).fit(X_train, y_train)
    print(model.score(X_test, y_test))


if __name__ == "__main__":
    main()
