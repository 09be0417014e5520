import torch
import torch.nn.functional as F
from dgl.nn import GraphConv
from graphstore import open_graphs
from sklearn.metrics import accuracy_score

graph = open_graphs("roads")[0]
train_idx, test_idx = (torch.nonzero(graph.ndata[k]).squeeze(1) for k in ("train_mask", "test_mask"))
net = GraphConv(8, 2)
F.cross_entropy(net(graph, graph.ndata["x"])[train_idx], graph.ndata["y"][train_idx]).backward()
print(accuracy_score(graph.ndata["y"][test_idx], net(graph, graph.ndata["x"])[test_idx].argmax(1)))
