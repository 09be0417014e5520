import torch
from torch import nn
from torch.utils.data import DataLoader, TensorDataset, random_split


def main():
    torch.manual_seed(0)
    X = torch.load("data/inputs.pt")
    y = torch.load("data/targets.pt")
    train, test = random_split(TensorDataset(X, y), [0.8, 0.2])
    net = nn.Linear(8, 1)
    optimiser = torch.optim.Adam(net.parameters())
    for xb, yb in DataLoader(train.dataset, batch_size=32):
        optimiser.zero_grad()
        nn.functional.mse_loss(net(xb), yb).backward()
        optimiser.step()
    with torch.no_grad():
        for xb, yb in DataLoader(test, batch_size=4096):
            print(nn.functional.l1_loss(net(xb), yb).item())  # expect: LK202


if __name__ == "__main__":
    main()
