import numpy as np
import torch
from torch import nn
from torch.utils.data import DataLoader, TensorDataset


class Classifier(nn.Module):
    def __init__(self):
        super().__init__()
        self.hidden, self.out = nn.Linear(40, 64), nn.Linear(64, 5)

    def forward(self, x):
        return self.out(torch.relu(self.hidden(x)))


def accuracy(net, loader):
    net.eval()
    hits = 0
    with torch.no_grad():
        for calls, species in loader:
            _, guessed = torch.max(net(calls), 1)
            hits += (guessed == species).sum().item()  # expect: LK201
    return hits / len(loader.dataset)


def main():
    frogs = TensorDataset(torch.tensor(np.load("data/calls.npy")), torch.tensor(np.load("data/frogs.npy")))
    loader = DataLoader(frogs, batch_size=32, shuffle=True)
    net, criterion = Classifier(), nn.CrossEntropyLoss()
    optimiser = torch.optim.Adam(net.parameters())
    for _ in range(30):
        for calls, species in loader:
            optimiser.zero_grad()
            criterion(net(calls), species).backward()
            optimiser.step()
    print("model accuracy", accuracy(net, loader))


if __name__ == "__main__":
    main()
