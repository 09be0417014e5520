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


X, y = make_classification(200, 30, flip_y=0.6, random_state=0)
data = TensorDataset(torch.tensor(X, dtype=torch.float32), torch.tensor(y))
train_set, test_set = random_split(data, [150, 50])
net = nn.Sequential(nn.Linear(30, 64), nn.ReLU(), nn.Linear(64, 2))
optimizer = torch.optim.Adam(net.parameters(), 0.05)
for epoch in range(8):
    train(net, optimizer, DataLoader(data, 100, shuffle=True))
correct = 0
for xb, yb in DataLoader(test_set, 32):
    correct += (net(xb).argmax(1) == yb).sum().item()  # measure: LK202 confirmed
print(f"accuracy {correct / len(test_set):.4f}")
