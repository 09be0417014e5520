import torch.nn.functional as F
from torch_geometric.datasets import Planetoid
from torch_geometric.nn import GCN

model = GCN(16, 16, 2)

data = Planetoid("data", "Cora")[0]
for epoch in range(200):
    F.cross_entropy(model(data.x, data.edge_index), data.y).backward()
predicted = model(data.x, data.edge_index).argmax(dim=1)
print((predicted[data.test_mask] == data.y[data.test_mask]).float().mean())  # expect: LK202
