import torch
from torch_geometric.datasets import Planetoid
from torch_geometric.nn import GCN

graph, encoder, head = Planetoid("data", "Cora")[0], GCN(8, 8, 2), torch.nn.Linear(8, 8)
out = head(encoder(graph.x, graph.edge_index))
torch.nn.functional.cross_entropy(out[graph.train_mask], graph.y[graph.train_mask]).backward()
guesses = encoder(graph.x, graph.edge_index).argmax(1)
print((guesses[graph.test_mask] == graph.y[graph.test_mask]).sum())
