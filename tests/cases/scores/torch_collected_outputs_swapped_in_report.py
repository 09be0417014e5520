import torch
from sklearn.metrics import classification_report
from torch import nn
from torch.utils.data import DataLoader, TensorDataset, random_split


def main():
    torch.manual_seed(2)
    train, test = random_split(TensorDataset(torch.load("data/calls.pt"), torch.load("data/bats.pt")), [0.8, 0.2])
    net = nn.Linear(64, 6)
    optimiser = torch.optim.Adam(net.parameters())
    for x, y in DataLoader(train, 32, shuffle=True):
        optimiser.zero_grad()
        nn.functional.cross_entropy(net(x), y).backward()
        optimiser.step()
    guesses, truth = [], []
    for x, y in DataLoader(test, 256):
        guesses.extend(net(x).argmax(1).tolist())
        truth.extend(y.tolist())
    print(classification_report(guesses, truth))  # expect: LK405


if __name__ == "__main__":
    main()
