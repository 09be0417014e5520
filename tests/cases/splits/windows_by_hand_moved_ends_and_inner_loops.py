import numpy as np
from sklearn.model_selection import train_test_split

signal = np.load("bearing.npy")

overlapping, start, end = [], 0, 1024
while end <= len(signal):
    overlapping.append(signal[start:end])
    start += 128
    end += 128
train_test_split(overlapping, random_state=0)  # expect: LK303

abutting, start, end = [], 0, 1024
while end <= len(signal):
    abutting.append(signal[start:end])
    start += 1024
    end += 1024
train_test_split(abutting, random_state=0)

gathered = [[signal[j] for j in range(i, i + 12)] for i in range(len(signal) - 12)]
train_test_split(gathered, random_state=0)  # expect: LK303
