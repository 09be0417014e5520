import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.metrics import accuracy_score
from sklearn.utils import shuffle
from sklearn.model_selection import train_test_split

fake = pd.read_csv('Fake.csv')
true = pd.read_csv('True.csv')
fake['target'] = 0
true['target'] = 1
data = shuffle(pd.concat([fake, true]).reset_index(drop=True), random_state=0)
print(data.groupby('subject')['text'].count())
data['text'] = data['text'].str.lower()
X_train, X_test, y_train, y_test = train_test_split(data['text'], data.target, random_state=42)
pipe = make_pipeline(TfidfVectorizer(), LogisticRegression())
print(accuracy_score(y_test, pipe.fit(X_train, y_train).predict(X_test)))
