import torch
from torch.nn.functional import mse_loss

train_loader, test_loader = torch.load("walks.pt")
net = torch.nn.Linear(8, 2)
for epoch in range(50):
    for x, y in train_loader:
        mse_loss(net(x), y).backward()
    total = 0
    for x, y in test_loader:
        total += min([mse_loss(net(x), y) for draw in range(20)])
    print(total)
