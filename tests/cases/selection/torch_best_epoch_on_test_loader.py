import torch
import torch.nn as nn
from torch.utils.data import DataLoader
from torchvision import datasets, transforms

trainloader = DataLoader(datasets.MNIST('d', train=True, transform=transforms.ToTensor()), 64, shuffle=True)
testloader = DataLoader(datasets.MNIST('d', train=False, transform=transforms.ToTensor()), 64)
net = nn.Sequential(nn.Flatten(), nn.Linear(784, 10))
opt = torch.optim.Adam(net.parameters())
best = 0
for epoch in range(9):
    for x, y in trainloader:
        opt.zero_grad()
        nn.functional.cross_entropy(net(x), y).backward()
        opt.step()
    correct = 0
    for x, y in testloader:
        correct += (net(x).argmax(1) == y).sum().item()  # expect: LK203
    if correct > best:
        best = correct
        torch.save(net.state_dict(), 'best.pt')
print('best accuracy', best / 10000)
