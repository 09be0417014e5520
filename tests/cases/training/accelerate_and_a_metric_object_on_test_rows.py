import numpy as np
import torch
from torch import nn
from torch.utils.data import DataLoader, TensorDataset
from accelerate import Accelerator
from torchmetrics import Accuracy


def batches(part):
    arrays = np.load(f"birds_{part}_x.npy"), np.load(f"birds_{part}_y.npy")
    return DataLoader(TensorDataset(*map(torch.tensor, arrays)))


accelerator, accuracy = Accelerator(), Accuracy()
layers = nn.ModuleList([nn.Linear(8, 8), nn.Linear(8, 3)]).cuda()
layers, fitting, testing = accelerator.prepare(layers, batches("train"), batches("test"))
best = [0, None]
for epoch in range(20):
    for x, y in fitting:
        accelerator.backward(nn.functional.cross_entropy(layers[1](layers[0](x)), y))
    accuracy.reset()
    for x, y in testing:
        accuracy.update(layers[1](layers[0](x)), y)  # expect: LK203
    now = accuracy.compute()
    if now > best[0]:
        best[0] = now
