import pandas as pd
import numpy as np
from keras.models import Sequential
from keras.layers import Dense, LSTM, Embedding
from keras.preprocessing.text import Tokenizer
from keras.preprocessing.sequence import pad_sequences

df = pd.read_csv('posts.csv')
tok = Tokenizer(num_words=5000)
tok.fit_on_texts(df.text.values)  # expect: LK101
data = pad_sequences(tok.texts_to_sequences(df.text.values), 80)
labels = df.rude.values
indices = np.arange(data.shape[0])
np.random.shuffle(indices)  # expect: LK401
data, labels = data[indices], labels[indices]
n = int(0.2 * len(data))
model = Sequential([Embedding(5000, 32), LSTM(16), Dense(1)])
model.compile('adam', 'binary_crossentropy')
model.fit(data[:-n], labels[:-n], validation_data=(data[-n:], labels[-n:]))
