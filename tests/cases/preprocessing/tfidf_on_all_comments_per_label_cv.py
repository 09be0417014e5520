import numpy as np
import pandas as pd
from sklearn.model_selection import cross_val_score
from sklearn.linear_model import LogisticRegression
from sklearn.feature_extraction.text import TfidfVectorizer

train = pd.read_csv('comments_train.csv').fillna(' ')
test = pd.read_csv('comments_test.csv').fillna(' ')
all_text = pd.concat([train.body, test.body])
v = TfidfVectorizer(sublinear_tf=True)
v.fit(all_text)  # expect: LK102
feats = v.transform(train.body)
for name in ['rude', 'spam']:
    print(name, np.mean(cross_val_score(LogisticRegression(), feats, train[name], cv=3, scoring='roc_auc')))
