import numpy as np
import torch
from torch import nn
from torch.utils.data import DataLoader, TensorDataset


def batches(part):
    arrays = np.load(f"birds_{part}_x.npy"), np.load(f"birds_{part}_y.npy")
    return DataLoader(TensorDataset(*map(torch.tensor, arrays)))


def mean_loss(net, loader):
    total = 0
    for x, y in loader:
        total += net(x, y).item()
    return total


net = torch.hub.load("aviary", "tagger")
optimiser = torch.optim.Adam(net.parameters())
lowest = np.inf
for epoch in range(20):
    for x, y in batches("train"):
        net(x, y).backward()
    loss = mean_loss(net, batches("spring"))
    if loss < lowest:
        lowest = loss
print(mean_loss(net, batches("test")))
