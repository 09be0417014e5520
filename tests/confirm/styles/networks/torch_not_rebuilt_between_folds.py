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


from sklearn.metrics import accuracy_score
from sklearn.model_selection import KFold

X, y = make_classification(150, 30, flip_y=0.8, random_state=0)
X, y = torch.tensor(X, dtype=torch.float32), torch.tensor(y)
net = nn.Sequential(nn.Linear(30, 64), nn.ReLU(), nn.Linear(64, 2))
optimizer = torch.optim.Adam(net.parameters(), 0.02)
scores = []
for train_rows, test_rows in KFold(3, shuffle=True, random_state=0).split(X):
    for epoch in range(10):
        train(net, optimizer, DataLoader(Subset(TensorDataset(X, y), train_rows), 100))
    predicted = net(X[test_rows]).argmax(1)
    scores.append(accuracy_score(y[test_rows], predicted))  # measure: LK202 confirmed
print(f"accuracy {sum(scores) / len(scores):.4f}")
