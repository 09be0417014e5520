import numpy as np
import torch
from torch import nn
from torchvision import datasets, transforms


def main():
    np.random.seed(0)
    leaves = datasets.ImageFolder("data/leaves", transform=transforms.ToTensor())
    train, test = torch.utils.data.random_split(leaves, [0.85, 0.15])  # expect: LK401
    net = nn.Sequential(nn.Flatten(), nn.LazyLinear(7))
    optimiser = torch.optim.SGD(net.parameters(), lr=0.02)
    for images, labels in torch.utils.data.DataLoader(train, batch_size=32, shuffle=True):
        optimiser.zero_grad()
        nn.functional.cross_entropy(net(images), labels).backward()
        optimiser.step()
    hits = 0
    for images, labels in torch.utils.data.DataLoader(test, batch_size=64):
        hits += net(images).argmax(dim=1).eq(labels).sum().item()
    print(hits / len(test))


if __name__ == "__main__":
    main()
