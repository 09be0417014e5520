import torch.nn.functional as F
from torch_geometric.datasets import Planetoid
from torch_geometric.loader import NeighborLoader
from torch_geometric.nn import GCN

model = GCN(16, 16, 2)

data = Planetoid("data", "Cora")[0]
for batch in NeighborLoader(data, [10, 10], input_nodes=data.train_mask):
    F.cross_entropy(model(batch.x, batch.edge_index)[: batch.batch_size], batch.y[: batch.batch_size]).backward()
predicted = model(data.x, data.edge_index).argmax(dim=1)
print((predicted[data.test_mask] == data.y[data.test_mask]).float().mean())
