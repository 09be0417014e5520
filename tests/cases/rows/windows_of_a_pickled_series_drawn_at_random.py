import pickle

import torch
from torch.utils.data import DataLoader, Dataset, random_split


class Windows(Dataset):
    def __init__(self, series):
        self.series = series

    def __getitem__(self, start):
        return self.series[start : start + 24], self.series[start + 24]


torch.manual_seed(0)
with open("sensors_train.pkl", "rb") as file:
    windows = Windows(pickle.load(file))
fitted, checked = random_split(windows, [0.9, 0.1])  # expect: LK303
network, criterion = torch.nn.Linear(24, 1), torch.nn.MSELoss()
for past, following in DataLoader(fitted):
    criterion(network(past), following).backward()
for past, following in DataLoader(checked):
    print(criterion(network(past), following))
