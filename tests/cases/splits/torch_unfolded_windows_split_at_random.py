import pandas as pd
import torch
from torch import nn
from torch.utils.data import DataLoader, TensorDataset, random_split


def main():
    torch.manual_seed(0)
    level = torch.tensor(pd.read_csv("data/river.csv")["level"].to_numpy()).float()
    windows = level.unfold(0, 9, 1)
    whole = TensorDataset(windows[:, :-1], windows[:, -1:])
    train, test = random_split(whole, [0.8, 0.2])  # expect: LK303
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
