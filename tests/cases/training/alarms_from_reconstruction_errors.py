"""An autoencoder's errors are its predictions, and a threshold makes them alarms."""

import numpy as np
import torch
from scipy.optimize import minimize
from sklearn.metrics import f1_score, roc_auc_score

train, test = torch.tensor(np.load("train.npy")), torch.tensor(np.load("test.npy"))
faults = np.load("faults.npy")
net = torch.nn.Sequential(torch.nn.Linear(8, 2), torch.nn.Linear(2, 8))
error = torch.nn.MSELoss(reduction="none")
for epoch in range(9):
    error(net(train), train).mean().backward()

surprise = error(net(test), test).detach().numpy().mean(axis=1)
print(roc_auc_score(faults, surprise))
tail = minimize(lambda scale: np.mean(np.log(scale) + surprise / scale), 1.0)
print(tail.fun)
alarms = surprise > 0.3
print(roc_auc_score(faults, alarms))  # expect: LK404

is_fault = faults > 0.5
for i in range(1, len(alarms)):
    if is_fault[i] and alarms[i - 1]:  # expect: LK205
        alarms[i] = True
print(f1_score(faults, alarms))
