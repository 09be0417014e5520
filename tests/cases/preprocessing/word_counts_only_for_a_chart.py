import pandas as pd
import matplotlib.pyplot as plt
from sklearn.naive_bayes import MultinomialNB
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import train_test_split

sms = pd.read_csv('pager.csv')
sms['clean'] = sms.text.apply(lambda t: ' '.join(t.lower().split()))
vect = CountVectorizer()
counts = vect.fit_transform(sms.clean)
plt.plot(sorted(counts.sum(axis=0).tolist()[0]))
X_train, X_test, y_train, y_test = train_test_split(sms.clean, sms.junk, random_state=1)
vect.fit(X_train)
nb = MultinomialNB().fit(vect.transform(X_train), y_train)
print(roc_auc_score(y_test, nb.predict_proba(vect.transform(X_test))[:, 1]))
