import torch
from torch import nn


def main():
    torch.manual_seed(4)
    X, y = torch.load("data/strain.pt"), torch.load("data/fatigue.pt")
    X = X - X.mean(dim=0, keepdim=True)  # expect: LK101
    order = torch.randperm(len(X))
    fit, held = order[:8000], order[8000:]
    net = nn.Linear(X.shape[1], 1)
    optimiser = torch.optim.Adam(net.parameters())
    for _ in range(200):
        optimiser.zero_grad()
        nn.functional.mse_loss(net(X[fit]), y[fit]).backward()
        optimiser.step()
    with torch.no_grad():
        print(nn.functional.mse_loss(net(X[held]), y[held]).item())


if __name__ == "__main__":
    main()
