import numpy as np
import torch
from torch.utils.data import DataLoader, SubsetRandomSampler
from torchvision import datasets, transforms


def loaders(folder):
    steps = transforms.Compose([transforms.ToTensor(), transforms.Normalize((0.5,), (0.5,))])
    coins = datasets.ImageFolder(folder, transform=steps)
    order = list(range(len(coins)))
    np.random.seed(21)
    np.random.shuffle(order)
    cut = len(order) // 5
    return DataLoader(coins, 32, sampler=SubsetRandomSampler(order[cut:])), DataLoader(coins, 32, sampler=SubsetRandomSampler(order[:cut]))


def main():
    train, test = loaders("data/coins")
    net = torch.nn.Sequential(torch.nn.Flatten(), torch.nn.LazyLinear(8))
    optimiser = torch.optim.Adam(net.parameters())
    for images, mints in train:
        optimiser.zero_grad()
        torch.nn.functional.cross_entropy(net(images), mints).backward()
        optimiser.step()
    with torch.no_grad():
        print(np.mean([(net(images).argmax(1) == mints).float().mean() for images, mints in test]))


if __name__ == "__main__":
    main()
