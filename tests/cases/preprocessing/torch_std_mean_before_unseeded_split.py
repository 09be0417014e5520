import torch
from torch import nn
from torch.utils.data import DataLoader, TensorDataset, random_split


def main():
    X, y = torch.load("data/inputs.pt"), torch.load("data/targets.pt")
    spread, centre = torch.std_mean(X, dim=0)  # expect: LK101
    whole = TensorDataset((X - centre) / spread, y)
    train, test = random_split(whole, [0.8, 0.2])  # expect: LK401
    net = nn.Linear(8, 1)
    optimiser = torch.optim.Adam(net.parameters())
    for xb, yb in DataLoader(train, batch_size=32):
        optimiser.zero_grad()
        nn.functional.mse_loss(net(xb), yb).backward()
        optimiser.step()
    with torch.no_grad():
        errors = [nn.functional.l1_loss(net(xb), yb).item() for xb, yb in DataLoader(test, batch_size=64)]
    print(sum(errors) / len(errors))


if __name__ == "__main__":
    main()
