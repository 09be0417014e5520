import numpy as np
from sklearn.model_selection import StratifiedKFold
from keras.models import Sequential
from keras.layers import Dense

d = np.loadtxt('sugar.csv', delimiter=',')
X, Y = d[:, :8], d[:, 8]
def build():
    m = Sequential([Dense(12), Dense(1, activation='sigmoid')])
    m.compile('adam', 'binary_crossentropy', metrics=['acc'])
    return m
model = build()
acc = []
for tr, te in StratifiedKFold(5, shuffle=True, random_state=7).split(X, Y):
    model.fit(X[tr], Y[tr], epochs=30, verbose=0)
    acc.append(model.evaluate(X[te], Y[te])[1])  # expect: LK202
print(np.mean(acc), np.std(acc))
