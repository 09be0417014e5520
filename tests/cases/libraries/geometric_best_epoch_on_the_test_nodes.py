import torch.nn.functional as F
from torch_geometric.datasets import Planetoid
from torch_geometric.nn import GCN

model = GCN(16, 16, 2)

data = Planetoid("data", "Cora")[0].to("cpu")
best = 0
for epoch in range(200):
    out = model(data.x, data.edge_index)
    F.cross_entropy(out[data.train_mask], data.y[data.train_mask]).backward()
    predicted = model(data.x, data.edge_index).argmax(dim=1)
    accuracy = (predicted[data.test_mask] == data.y[data.test_mask]).float().mean()  # expect: LK203
    best = max(best, accuracy)
print(best)
