import torch
from torch import nn
from torch.utils.data import DataLoader
from torchvision import datasets, transforms


def main():
    torch.manual_seed(0)
    flip = transforms.Compose([transforms.RandomHorizontalFlip(), transforms.ToTensor(), transforms.Normalize(0.5, 0.25)])
    train = datasets.ImageFolder("data/lichen/train", flip)
    test = datasets.ImageFolder("data/lichen/test", transforms.ToTensor())
    net = nn.Sequential(nn.Flatten(), nn.LazyLinear(7))
    optimiser = torch.optim.Adam(net.parameters())
    for x, y in DataLoader(train, 32, shuffle=True):
        optimiser.zero_grad()
        nn.functional.cross_entropy(net(x), y).backward()
        optimiser.step()
    hits = sum((net(x).argmax(1) == y).sum().item() for x, y in DataLoader(test, 64))
    print(hits / len(test))


if __name__ == "__main__":
    main()
