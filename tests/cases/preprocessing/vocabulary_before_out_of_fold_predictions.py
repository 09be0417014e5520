import pandas as pd
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.metrics import classification_report
from sklearn.model_selection import StratifiedKFold, cross_val_predict
from sklearn.naive_bayes import MultinomialNB


def main():
    letters = pd.read_json("data/letters.jsonl", lines=True)
    words = CountVectorizer(max_features=4000)
    counts = words.fit_transform(letters["text"])  # expect: LK102
    folds = StratifiedKFold(5, shuffle=True, random_state=2)
    guesses = cross_val_predict(MultinomialNB(), counts, letters["department"], cv=folds)
    print(classification_report(letters["department"], guesses))


if __name__ == "__main__":
    main()
