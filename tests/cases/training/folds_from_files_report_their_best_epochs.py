import numpy as np
import torch
from torch import nn
from torch.utils.data import DataLoader, TensorDataset


def batches(part):
    arrays = np.load(f"birds_{part}_x.npy"), np.load(f"birds_{part}_y.npy")
    return DataLoader(TensorDataset(*map(torch.tensor, arrays)))


results = []
for fold in range(5):
    net, best = nn.Linear(8, 3), 0
    fitting, checking = batches(f"{fold}_train"), batches(f"{fold}_val")
    for epoch in range(20):
        for x, y in fitting:
            nn.functional.cross_entropy(net(x), y).backward()
        hits = 0
        for x, y in checking:
            hits += (net(x).argmax(1) == y).sum()  # expect: LK203
        best = max(best, hits)
    results.append(best)
print(np.mean(results), np.std(results))
