import numpy as np
import torch
from sklearn.metrics import roc_auc_score

readings, faults = torch.tensor(np.load("readings.npy")), np.load("faults.npy")
net = torch.nn.Linear(8, 8)
for epoch in range(50):
    torch.nn.functional.mse_loss(net(readings), readings).backward()
print(roc_auc_score(faults, net(readings).sum(1)))
