import joblib
import pandas as pd
from sklearn.feature_extraction.text import TfidfVectorizer

train, test = pd.read_csv("train.csv"), pd.read_csv("test.csv")
words = TfidfVectorizer().fit(pd.concat([train["review"], test["review"]]))
joblib.dump((words.transform(train["review"]), train["stars"]), "a.joblib")
joblib.dump((words.transform(test["review"]), test["id"]), "b.joblib")
