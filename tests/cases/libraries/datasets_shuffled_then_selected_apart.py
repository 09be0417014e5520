from datasets import concatenate_datasets, load_dataset
from sklearn.feature_extraction.text import HashingVectorizer
from sklearn.linear_model import SGDClassifier


def main():
    formal = load_dataset("json", data_files="data/formal.jsonl", split="train")
    casual = load_dataset("json", data_files="data/casual.jsonl", split="train")
    letters = concatenate_datasets([formal, casual]).shuffle(seed=42)
    train, test = letters.select(range(8000)), letters.select(range(8000, 10000))
    hasher = HashingVectorizer(n_features=2**16)
    model = SGDClassifier(random_state=42).fit(hasher.fit_transform(train["body"]), train["register"])
    print(model.score(hasher.fit_transform(test["body"]), test["register"]))


if __name__ == "__main__":
    main()
