import numpy as np
import torch
from torch import nn
from torch.utils.data import DataLoader, TensorDataset


def batches(part):
    arrays = np.load(f"birds_{part}_x.npy"), np.load(f"birds_{part}_y.npy")
    return DataLoader(TensorDataset(*map(torch.tensor, arrays)))


net = nn.Linear(8, 1)
for x, y in batches("train"):
    nn.functional.mse_loss(net(x), y).backward()
oddness = net(torch.tensor(np.load("birds_test_x.npy")))
likeliest = -np.inf
for scale in np.linspace(0.1, 2):
    likelihood = -(oddness / scale).sum() - np.log(scale)
    if likelihood > likeliest:
        likeliest, fitted = likelihood, scale
print(fitted)
