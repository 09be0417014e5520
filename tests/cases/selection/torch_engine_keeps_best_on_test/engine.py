import torch
from torch import nn


def train_epoch(net, loader, optimiser):
    for x, y in loader:
        optimiser.zero_grad()
        nn.functional.cross_entropy(net(x), y).backward()
        optimiser.step()


@torch.no_grad()
def accuracy(net, loader):
    hits = [(net(x).argmax(1) == y).float().mean() for x, y in loader]
    return torch.stack(hits).mean().item()
