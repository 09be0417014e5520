import numpy as np
import torch
from net import Net

X, y = torch.tensor(np.load("X_train.npy")), torch.tensor(np.load("y_train.npy"))
net = Net()
torch.nn.functional.cross_entropy(net(X), y).backward()
torch.save({"weights": net.state_dict()}, "net.pt")
