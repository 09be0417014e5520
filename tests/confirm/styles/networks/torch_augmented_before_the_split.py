import torch
from torch import nn
from torch.utils.data import DataLoader, Dataset, random_split


def jitter(row):
    return row + torch.randn_like(row)


class Readings(Dataset):
    def __init__(self, transform):
        self.rows = torch.randn(200, 3)
        self.labels = (self.rows[:, 0] > 0).long()
        self.transform = transform

    def __len__(self):
        return len(self.rows)

    def __getitem__(self, at):
        return self.transform(self.rows[at]), self.labels[at]


torch.manual_seed(0)
train_set, test_set = random_split(Readings(jitter), [140, 60])  # measure: LK406 confirmed
net = nn.Linear(3, 2)
optimizer = torch.optim.SGD(net.parameters(), 0.5)
for rows, labels in DataLoader(train_set, 20, shuffle=True):
    optimizer.zero_grad()
    nn.functional.cross_entropy(net(rows), labels).backward()
    optimizer.step()
hits = 0
for rows, labels in DataLoader(test_set, 64):
    hits += (net(rows).argmax(1) == labels).sum().item()
print(f"accuracy {hits / len(test_set):.4f}")
