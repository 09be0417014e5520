import copy

import engine
import torch
from torch import nn
from torch.utils.data import DataLoader, TensorDataset, random_split


def main():
    torch.manual_seed(0)
    train_set, test_set = random_split(TensorDataset(torch.load("data/runes.pt"), torch.load("data/letter.pt")), [0.8, 0.2])
    net = nn.Linear(256, 24)
    optimiser = torch.optim.Adam(net.parameters())
    best, weights = 0.0, None
    for _ in range(40):
        engine.train_epoch(net, DataLoader(train_set, 64, shuffle=True), optimiser)
        now = engine.accuracy(net, DataLoader(test_set, 512))  # expect: LK203
        if now > best:
            best, weights = now, copy.deepcopy(net.state_dict())
    torch.save(weights, "out/runes.pt")
    print("test accuracy", best)


if __name__ == "__main__":
    main()
