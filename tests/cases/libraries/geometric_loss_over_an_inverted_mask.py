import torch.nn.functional as F
from torch_geometric.datasets import Planetoid
from torch_geometric.nn import GCN

data = Planetoid("d", "Cora")[0]
net = GCN(10, 16, 2, 7)
mask = ~data.val_mask
F.cross_entropy(net(data.x, data.edge_index)[mask], data.y[mask]).backward()
pred = net(data.x, data.edge_index).argmax(1)
print((pred[data.test_mask] == data.y[data.test_mask]).float().mean())  # expect: LK202
