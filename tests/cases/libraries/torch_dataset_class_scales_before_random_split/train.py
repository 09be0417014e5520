import torch
from torch.utils.data import DataLoader, random_split

from kilns import Firings


def main():
    torch.manual_seed(1)
    train, test = random_split(Firings("data/firings.csv"), [0.8, 0.2])
    net, criterion = torch.nn.Linear(9, 1), torch.nn.MSELoss()
    optimiser = torch.optim.Adam(net.parameters())
    for inputs, targets in DataLoader(train, batch_size=32, shuffle=True):
        optimiser.zero_grad()
        criterion(net(inputs).squeeze(), targets).backward()
        optimiser.step()
    with torch.no_grad():
        losses = [criterion(net(inputs).squeeze(), targets).item() for inputs, targets in DataLoader(test, 64)]
    print(sum(losses) / len(losses))


if __name__ == "__main__":
    main()
