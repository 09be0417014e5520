import torch
from stopping import Stopper
from torch import nn
from torch.utils.data import DataLoader, TensorDataset, random_split


def loss_on(net, part):
    return sum(nn.functional.mse_loss(net(x), y) for x, y in DataLoader(part, 256))


def main():
    torch.manual_seed(0)
    first, second, third = random_split(TensorDataset(torch.load("data/oars.pt"), torch.load("data/flex.pt")), [0.6, 0.2, 0.2])
    net, stop = nn.Linear(8, 1), Stopper(4)
    optimiser = torch.optim.Adam(net.parameters())
    for _ in range(500):
        optimiser.zero_grad()
        loss_on(net, first).backward()
        optimiser.step()
        if stop(loss_on(net, second).item()):
            break
    print(loss_on(net, third).item())


if __name__ == "__main__":
    main()
