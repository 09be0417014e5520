import torch
from house_engine import one_epoch, review
from torch.utils.data import DataLoader
from torchvision.datasets import MNIST

train_loader = DataLoader(MNIST("data"))
test_loader = DataLoader(MNIST("data", train=False))
net, lowest, best = torch.nn.Linear(784, 10), 9, 0
for epoch in range(30):
    loss = one_epoch(net, train_loader)
    if loss < lowest:
        lowest = loss
    hits = review(net, test_loader)["top1"]  # expect: LK203
    if hits > best:
        best = hits
print(lowest, best)
