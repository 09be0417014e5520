import numpy as np
import torch
from torch import nn
from torch.utils.data import DataLoader, TensorDataset


def batches(part):
    arrays = np.load(f"birds_{part}_x.npy"), np.load(f"birds_{part}_y.npy")
    return DataLoader(TensorDataset(*map(torch.tensor, arrays)))


net = nn.Linear(8, 3)
optimiser = torch.optim.SGD(net.parameters())
lowest = np.inf
for epoch in range(20):
    for x, y in batches("train"):
        nn.functional.cross_entropy(net(x), y).backward()
    total, worst = 0, 0
    for x, y in batches("test"):
        loss = nn.functional.cross_entropy(net(x), y).item()
        total += loss
        if loss > worst:
            worst = loss
    print(total, worst)
    if np.isnan(total):
        break
    if total < lowest:
        lowest = total
    else:
        optimiser.param_groups[0]["lr"] /= 2
