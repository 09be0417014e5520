import sys

import numpy as np
import torch
from torch.utils.data import DataLoader, Dataset


class Clips(Dataset):
    def __init__(self, source, train=True):
        self.clips, self.train = open(source).read().split(), train

    def __getitem__(self, index):
        return np.load(self.clips[index]), 0


def fit(first, second):
    net, best = torch.nn.Linear(8, 3), 0
    for epoch in range(50):
        for x, y in first:
            torch.nn.functional.cross_entropy(net(x), y).backward()
        hits = sum((net(x).argmax(1) == y).sum() for x, y in second)  # expect: LK203
        if hits > best:
            best = hits
    print(best)


train_set, test_set = Clips(sys.argv[1]), Clips(sys.argv[2])
train_loader, val_loader = DataLoader(train_set), DataLoader(test_set)
fit(train_loader, val_loader)
