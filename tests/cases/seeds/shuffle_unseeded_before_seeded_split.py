import pandas as pd
from sklearn.naive_bayes import MultinomialNB
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.model_selection import train_test_split

df = pd.read_csv('posts.csv')
df = df.sample(frac=1).reset_index(drop=True)  # expect: LK401
df.head()
X_train, X_test, y_train, y_test = train_test_split(df.text, df.rude, random_state=42)
v = TfidfVectorizer(stop_words='english')
a = v.fit_transform(X_train)
m = MultinomialNB().fit(a, y_train)
print(m.score(v.transform(X_test), y_test))
