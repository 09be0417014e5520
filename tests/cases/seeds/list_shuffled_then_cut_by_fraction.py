import pandas as pd
import random
from sklearn.neighbors import KNeighborsClassifier

df = pd.read_csv('cells.csv')
full = df.astype(float).values.tolist()
random.shuffle(full)  # expect: LK401
size = 0.2
train = full[:-int(size * len(full))]
test = full[-int(size * len(full)):]
m = KNeighborsClassifier().fit([r[:-1] for r in train], [r[-1] for r in train])
correct = 0
for row in test:
    if m.predict([row[:-1]])[0] == row[-1]:
        correct += 1
print(correct / len(test))
