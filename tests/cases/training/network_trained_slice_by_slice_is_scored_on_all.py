import numpy as np
import torch

X, y = torch.tensor(np.load("wings.npy")), torch.tensor(np.load("stalls.npy"))
net = torch.nn.Linear(8, 1)
for start in range(0, len(X), 10):
    torch.nn.functional.mse_loss(net(X[start : start + 10]), y[start : start + 10]).backward()
print((net(X).round() == y).float().mean())  # expect: LK201
