import torch.nn.functional as F
from torch_geometric.datasets import Planetoid
from torch_geometric.nn import GCN

graph, model = Planetoid("data", "Cora")[0], GCN(8, 8, 2)

losses = F.cross_entropy(model(graph.x, graph.edge_index), graph.y, reduction="none")
losses[graph.train_mask].mean().backward()
hits = model(graph.x, graph.edge_index).argmax(1) == graph.y
for name, mask in graph("train_mask", "test_mask"):
    print(name, hits[mask].sum())
