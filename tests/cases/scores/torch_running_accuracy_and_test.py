import torch
import torch.nn as nn
from torch.utils.data import DataLoader
from torchvision import datasets, transforms

trainloader = DataLoader(datasets.MNIST('d', train=True, transform=transforms.ToTensor()), 64, shuffle=True)
testloader = DataLoader(datasets.MNIST('d', train=False, transform=transforms.ToTensor()), 64, shuffle=True)
net = nn.Sequential(nn.Flatten(), nn.Linear(784, 10))
opt = torch.optim.Adam(net.parameters())
for i, data in enumerate(trainloader, 0):
    x, y = data
    opt.zero_grad()
    out = net(x)
    nn.functional.cross_entropy(out, y).backward()
    opt.step()
    print((out.argmax(1) == y).float().mean())
correct = 0
with torch.no_grad():
    for x, y in testloader:
        _, predicted = torch.max(net(x).data, 1)
        correct += (predicted == y).sum().item()
print(correct / 100)
