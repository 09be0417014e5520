import numpy as np
import torch
import torch.nn as nn
from torch.utils.data import DataLoader
from torchvision import datasets, transforms

from torch.utils.data.sampler import SubsetRandomSampler
data = datasets.ImageFolder('birds', transform=transforms.ToTensor())
indices = list(range(len(data)))
np.random.shuffle(indices)  # expect: LK401
cut = int(np.floor(0.2 * len(data)))
train_loader = DataLoader(data, sampler=SubsetRandomSampler(indices[cut:]))
valid_loader = DataLoader(data, sampler=SubsetRandomSampler(indices[:cut]))
net = nn.Sequential(nn.Flatten(), nn.Linear(3072, 5))
opt = torch.optim.SGD(net.parameters(), lr=.01)
crit = nn.CrossEntropyLoss()
for x, y in train_loader:
    opt.zero_grad()
    crit(net(x), y).backward()
    opt.step()
print(sum(crit(net(x), y).item() for x, y in valid_loader))
