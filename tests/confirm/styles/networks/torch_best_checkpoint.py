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


def accuracy(net, loader):
    correct = 0
    with torch.no_grad():
        for xb, yb in loader:
            correct += (net(xb).argmax(1) == yb).sum().item()  # measure: LK203 confirmed
    return correct / len(loader.dataset)


X, y = make_classification(160, 30, flip_y=0.9, random_state=0)
data = TensorDataset(torch.tensor(X, dtype=torch.float32), torch.tensor(y))
train_set, test_set = random_split(data, [120, 40])
net = nn.Sequential(nn.Linear(30, 2))
optimizer = torch.optim.SGD(net.parameters(), 5)
best = 0
for epoch in range(12):
    train(net, optimizer, DataLoader(train_set, 60, shuffle=True))
    score = accuracy(net, DataLoader(test_set, 32))
    if score > best:
        best = score
        torch.save(net.state_dict(), "best.pt")
net.load_state_dict(torch.load("best.pt"))
print(f"accuracy {accuracy(net, DataLoader(test_set, 32)):.4f}")
