import json
import random

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.naive_bayes import MultinomialNB
from sklearn.pipeline import make_pipeline


def main():
    np.random.seed(3)
    with open("data/proverbs.json") as handle:
        records = json.load(handle)
    random.shuffle(records)  # expect: LK401
    train, test = records[:4000], records[4000:]
    model = make_pipeline(TfidfVectorizer(), MultinomialNB())
    model.fit([r["text"] for r in train], [r["theme"] for r in train])
    print(model.score([r["text"] for r in test], [r["theme"] for r in test]))


if __name__ == "__main__":
    main()
