import pandas as pd
import numpy as np
from sklearn.model_selection import train_test_split
from sklearn.metrics import mean_squared_error

from sklearn.metrics.pairwise import pairwise_distances
df = pd.read_csv('ratings.csv')
print(df.groupby('user_id')['rating'].count().describe())
train, test = train_test_split(df, test_size=0.25, random_state=1)
R, T = np.zeros((500, 900)), np.zeros((500, 900))
for line in train.itertuples():
    R[line[1] - 1, line[2] - 1] = line[3]
for line in test.itertuples():
    T[line[1] - 1, line[2] - 1] = line[3]
sim = pairwise_distances(R, metric='cosine')
pred = R.mean(axis=1)[:, None] + sim.dot(R) / np.abs(sim).sum(axis=1)[:, None]
print(mean_squared_error(pred[T.nonzero()], T[T.nonzero()]))
