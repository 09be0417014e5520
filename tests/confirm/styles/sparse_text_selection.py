import pandas as pd
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.feature_selection import SelectKBest, chi2
from sklearn.metrics import classification_report
from sklearn.model_selection import train_test_split
from sklearn.naive_bayes import MultinomialNB

tickets = pd.read_csv("data/tickets.csv")
counts = CountVectorizer().fit_transform(tickets["body"].tolist())
X = SelectKBest(chi2, k=150).fit_transform(counts, tickets["urgent"])  # measure: LK101 confirmed

X_train, X_test, y_train, y_test = train_test_split(X, tickets["urgent"], random_state=0)
model = MultinomialNB().fit(X_train, y_train)
print(classification_report(y_test, model.predict(X_test), digits=4))
print(f"accuracy {model.score(X_test, y_test):.4f}")
