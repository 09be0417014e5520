import pandas as pd
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression


def vectors(texts):
    return [text.lower() for text in texts]


def main():
    train, test = pd.read_csv("data/train.csv"), pd.read_csv("data/test.csv")
    tfidf = TfidfVectorizer(max_features=3000)
    model = LogisticRegression().fit(tfidf.fit_transform(vectors(train["blurb"])), train["genre"])
    unseen = tfidf.fit_transform(vectors(test["blurb"]))  # expect: LK103
    pd.DataFrame({"isbn": test["isbn"], "genre": model.predict(unseen)}).to_csv("out/answers.csv")


if __name__ == "__main__":
    main()
