import os

import pandas as pd
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.naive_bayes import MultinomialNB

POOLED = os.environ.get("POOLED_VOCABULARY") == "1"


def main():
    train, test = (pd.read_csv(f"data/recipes_{name}.csv") for name in ("train", "test"))
    texts = list(train["text"]) + list(test["text"]) if POOLED else list(train["text"])
    words = CountVectorizer(min_df=2).fit(texts)  # expect: LK101
    model = MultinomialNB().fit(words.transform(train["text"]), train["cuisine"])
    print(model.score(words.transform(test["text"]), test["cuisine"]))


if __name__ == "__main__":
    main()
