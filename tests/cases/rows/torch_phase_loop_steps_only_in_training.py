import torch
from torch import nn
from torch.utils.data import DataLoader, TensorDataset, random_split


def main():
    torch.manual_seed(2)
    train, test = random_split(TensorDataset(torch.load("data/fans.pt"), torch.load("data/hum.pt")), [0.8, 0.2])
    loaders = {"train": DataLoader(train, 32, shuffle=True), "test": DataLoader(test, 256)}
    net = nn.Linear(20, 1)
    optimiser = torch.optim.SGD(net.parameters(), lr=0.1)
    for epoch in range(10):
        for phase in ("train", "test"):
            total = 0.0
            for x, y in loaders[phase]:
                loss = nn.functional.mse_loss(net(x), y)
                if phase == "train":
                    optimiser.zero_grad()
                    loss.backward()
                    optimiser.step()
                total += loss.item()
            print(epoch, phase, total / len(loaders[phase]))
    torch.save(net.state_dict(), "out/last.pt")


if __name__ == "__main__":
    main()
