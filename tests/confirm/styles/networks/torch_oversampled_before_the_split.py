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


from imblearn.over_sampling import SMOTE
from sklearn.metrics import f1_score
from sklearn.model_selection import train_test_split

X, y = make_classification(300, weights=[0.9], class_sep=0.4, random_state=0)
X, y = SMOTE(random_state=0).fit_resample(X, y)  # measure: LK104 confirmed
X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=0)
data = TensorDataset(torch.tensor(X_train, dtype=torch.float32), torch.tensor(y_train))
net = nn.Sequential(nn.Linear(20, 32), nn.ReLU(), nn.Linear(32, 2))
optimizer = torch.optim.Adam(net.parameters(), 0.05)
for epoch in range(5):
    train(net, optimizer, DataLoader(data, 200, shuffle=True))
predicted = net(torch.tensor(X_test, dtype=torch.float32)).argmax(1)
print(f"F1 {f1_score(y_test, predicted):.4f}")
