import numpy as np
import torch
from net import Net
from sklearn.metrics import accuracy_score
from sklearn.preprocessing import StandardScaler

X = StandardScaler().fit_transform(np.load("X_test.npy"))  # expect: LK103
net = Net()
net.load_state_dict(torch.load("net.pt")["weights"])
print(accuracy_score(np.load("y_test.npy"), net(torch.tensor(X)).argmax(1)))
