import torch
from torch import nn
from torch.utils.data import DataLoader, TensorDataset, random_split


def main():
    torch.manual_seed(2)
    everything = TensorDataset(torch.load("data/gears.pt"), torch.load("data/noise.pt"))
    train, test = random_split(everything, [0.8, 0.2])
    loaders = {"train": DataLoader(everything, 32, shuffle=True), "test": DataLoader(test, 256)}
    net = nn.Linear(20, 1)
    optimiser = torch.optim.SGD(net.parameters(), lr=0.1)
    for x, y in loaders["train"]:
        optimiser.zero_grad()
        nn.functional.mse_loss(net(x), y).backward()
        optimiser.step()
    total = 0.0
    with torch.no_grad():
        for x, y in loaders["test"]:
            total += nn.functional.l1_loss(net(x), y, reduction="sum").item()  # expect: LK202
    print("test error", total / len(test))


if __name__ == "__main__":
    main()
