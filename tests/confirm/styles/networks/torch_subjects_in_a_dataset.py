# repeats: 16
import torch
from sklearn.datasets import make_classification
from torch import nn
from torch.utils.data import DataLoader, Subset, TensorDataset, random_split

torch.manual_seed(0)


def train(net, optimizer, loader):
    for xb, yb in loader:
        optimizer.zero_grad()
        nn.functional.cross_entropy(net(xb), yb).backward()
        optimizer.step()


import pandas as pd


class Visits(torch.utils.data.Dataset):
    def __init__(self, path):
        table = pd.read_csv(path)
        self.markers = torch.tensor(table.filter(like="marker").to_numpy(), dtype=torch.float32)
        self.ill = torch.tensor(table["ill"].to_numpy())

    def __len__(self):
        return len(self.ill)

    def __getitem__(self, at):
        return self.markers[at], self.ill[at]


train_set, test_set = random_split(Visits("data/visits.csv"), [0.8, 0.2])  # measure: LK304 confirmed
net = nn.Sequential(nn.Linear(5, 64), nn.ReLU(), nn.Linear(64, 2))
optimizer = torch.optim.Adam(net.parameters(), 0.1)
for epoch in range(20):
    train(net, optimizer, DataLoader(train_set, 360))
accuracies = [(net(xb).argmax(1) == yb).float().mean().item() for xb, yb in DataLoader(test_set, 64)]
print(f"accuracy {sum(accuracies) / len(accuracies):.4f}")
