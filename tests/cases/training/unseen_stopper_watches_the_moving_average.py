import numpy as np
import torch
from torch import nn
from torch.utils.data import DataLoader, TensorDataset
from nest import Stopper
import copy


def batches(part):
    arrays = np.load(f"birds_{part}_x.npy"), np.load(f"birds_{part}_y.npy")
    return DataLoader(TensorDataset(*map(torch.tensor, arrays)))


net, stopper = nn.Linear(8, 3), Stopper(patience=4)
average = copy.deepcopy(net)
for epoch in range(20):
    for x, y in batches("train"):
        nn.functional.cross_entropy(net(x), y).backward()
    x, y = next(iter(batches("test")))
    stopper(nn.functional.cross_entropy(average(x), y).item())  # expect: LK203
    if stopper.is_done:
        break
