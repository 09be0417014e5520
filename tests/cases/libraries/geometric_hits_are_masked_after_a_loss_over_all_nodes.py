import torch.nn.functional as F
from torch_geometric.datasets import Planetoid
from torch_geometric.nn import GCN

graph, model = Planetoid("data", "Cora")[0], GCN(8, 8, 2)

F.cross_entropy(model(graph.x, graph.edge_index), graph.y).backward()
hits = model(graph.x, graph.edge_index).argmax(1) == graph.y
for name, mask in graph("test_mask"):
    print(name, hits[mask].sum())  # expect: LK202
