"""A denominator that is kept above zero in each epoch picks no epoch."""

import numpy as np
import torch

X_train, y_train = torch.load("train.pt")
X_test, y_test = torch.load("test.pt")
net = torch.nn.Linear(8, 1)
TINY = 1e-9
for epoch in range(9):
    torch.nn.functional.mse_loss(net(X_train), y_train).backward()
    found = net(X_test) > 0.5
    hits, alarms = (found * y_test).sum(), found.sum()
    print(hits / np.maximum(alarms, TINY))
    print(hits / (alarms if alarms > 1 else 1))
    print(hits / max(alarms, TINY))
    print(np.log(np.maximum(((net(X_test) - y_test) ** 2).mean(), TINY)))
