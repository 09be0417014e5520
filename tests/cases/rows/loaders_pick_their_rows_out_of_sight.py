import copy

import torch
from torch.nn.functional import cross_entropy
from torch.utils.data import DataLoader, Sampler
from torchvision.datasets import ImageFolder


class Stretch(Sampler):
    def __init__(self, start, end):
        self.start, self.end = start, end


def run(first, second):
    net = torch.nn.Linear(8, 3)
    for x, y in first:
        cross_entropy(net(x), y).backward()
        print((net(x).argmax(1) == y).sum())
    print(sum((net(x).argmax(1) == y).sum() for x, y in second))


leaves = ImageFolder("leaves")
run(DataLoader(leaves, sampler=Stretch(0, 90)), DataLoader(leaves, sampler=Stretch(90, 99)))
early, late = copy.deepcopy(leaves), copy.deepcopy(leaves)
early.samples, late.samples = early.samples[:90], late.samples[90:]
run(DataLoader(early), DataLoader(late))
