import pandas as pd
import re
from sklearn.naive_bayes import GaussianNB
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.metrics import confusion_matrix
from sklearn.model_selection import train_test_split

dataset = pd.read_csv('cafe_reviews.tsv', delimiter='\t')
corpus = []
for i in range(0, 900):
    review = re.sub('[^a-zA-Z]', ' ', dataset['Review'][i]).lower().split()
    corpus.append(' '.join(w for w in review if len(w) > 2))
cv = CountVectorizer(max_features=1200)
X = cv.fit_transform(corpus).toarray()  # expect: LK101
X_train, X_test, y_train, y_test = train_test_split(X, dataset.iloc[:, 1].values, random_state=0)
print(confusion_matrix(y_test, GaussianNB().fit(X_train, y_train).predict(X_test)))
