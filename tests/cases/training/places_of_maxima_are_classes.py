"""`max` over a network's outputs gives their heights, and then the classes."""

import torch
from sklearn.metrics import roc_auc_score

X_train, y_train = torch.load("train.pt")
X_test, y_test = torch.load("test.pt")
net = torch.nn.Linear(8, 2)
for epoch in range(9):
    torch.nn.functional.cross_entropy(net(X_train), y_train).backward()

heights, classes = torch.max(net(X_test), 1)
print(roc_auc_score(y_test, heights))
print(roc_auc_score(y_test, classes))  # expect: LK404
print(roc_auc_score(torch.eye(2)[y_test], torch.eye(2)[net(X_test).max(1)[1], :]))  # expect: LK404
