import pandas as pd
import torch
from torch import nn
from torch.utils.data import DataLoader, TensorDataset


class Ledger:
    def __init__(self):
        self.table = pd.DataFrame(index=["hits"], columns=["total"])

    def add(self, key, value):
        self.table.total[key] += value

    def result(self):
        return dict(self.table.total)


def review(net, loader, measures):
    ledger = Ledger()
    for x, y in loader:
        output = net(x)  # expect: LK203
        for name, measure in measures.items():
            ledger.add(name, measure(output, y))
    return ledger.result()


def run(measures):
    train_loader = DataLoader(TensorDataset(*torch.load("moths_train.pt")), 32)
    test_loader = DataLoader(TensorDataset(*torch.load("moths_test.pt")), 32)
    net, best = nn.Linear(9, 4), 0
    for _ in range(30):
        for x, y in train_loader:
            nn.functional.cross_entropy(net(x), y).backward()
        log = review(net, test_loader, measures)
        if log["hits"] > best:
            best = log["hits"]
    print(best)
