import numpy as np
import pandas as pd
from gensim.models import Word2Vec
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

reviews = pd.read_csv("reviews.csv")
texts = [text.split() for text in reviews["text"]]
vectors = Word2Vec(texts)  # expect: LK101
X = np.array([np.mean([vectors.wv[word] for word in text], axis=0) for text in texts])
X_train, X_test, y_train, y_test = train_test_split(X, reviews["stars"], random_state=0)
print(Ridge().fit(X_train, y_train).score(X_test, y_test))
