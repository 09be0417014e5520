import pandas as pd
from keras.models import Sequential
from keras.layers import Dense, LSTM, Embedding
from keras.preprocessing.text import Tokenizer
from keras.preprocessing.sequence import pad_sequences
from sklearn.model_selection import train_test_split

df = pd.read_csv('posts.csv')
maxlen = max(len(t.split()) for t in df.text)
classes = df.topic.nunique()
X_train, X_test, y_train, y_test = train_test_split(df.text, pd.get_dummies(df.topic).values, random_state=0)
tok = Tokenizer()
tok.fit_on_texts(X_train)
a = pad_sequences(tok.texts_to_sequences(X_train), maxlen=maxlen)
b = pad_sequences(tok.texts_to_sequences(X_test), maxlen=maxlen)
model = Sequential([Embedding(len(tok.word_index) + 1, 20), LSTM(8), Dense(classes)])
model.compile('adam', 'categorical_crossentropy')
model.fit(a, y_train)
print(model.evaluate(b, y_test))
