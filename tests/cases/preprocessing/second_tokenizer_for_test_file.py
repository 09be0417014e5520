import pandas as pd
from keras.models import Sequential
from keras.layers import Dense, LSTM, Embedding
from keras.preprocessing.text import Tokenizer
from keras.preprocessing.sequence import pad_sequences

train = pd.read_csv('posts_train.csv')
test = pd.read_csv('posts_test.csv')
tok = Tokenizer(2000)
tok.fit_on_texts(train.text)
X = pad_sequences(tok.texts_to_sequences(train.text), 50)
model = Sequential([Embedding(2000, 20), LSTM(8), Dense(1)])
model.compile('adam', 'binary_crossentropy')
model.fit(X, train.target)
tok2 = Tokenizer(2000)
tok2.fit_on_texts(test.text)  # expect: LK103
T = pad_sequences(tok2.texts_to_sequences(test.text), 50)
pd.DataFrame(model.predict_classes(T)).to_csv('s.csv')
