from datasets import load_dataset
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.naive_bayes import MultinomialNB


def main():
    proverbs = load_dataset("csv", data_files="data/proverbs.csv", split="train")
    parts = proverbs.train_test_split(test_size=0.25)  # expect: LK401
    train, test = parts["train"], parts["test"]
    words = CountVectorizer()
    model = MultinomialNB().fit(words.fit_transform(train["text"]), train["language"])
    print(model.score(words.transform(test["text"]), test["language"]))


if __name__ == "__main__":
    main()
