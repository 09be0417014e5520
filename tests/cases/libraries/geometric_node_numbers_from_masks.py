import torch
from torch.utils.data import DataLoader
from torch_geometric.datasets import Flickr

graph, model = Flickr("data")[0], torch.nn.Linear(8, 2)
for nodes in DataLoader(graph.train_mask.nonzero().view(-1), 64):
    torch.nn.functional.cross_entropy(model(graph.x[nodes]), graph.y[nodes]).backward()
for nodes in DataLoader(graph.test_mask.nonzero().view(-1), 64):
    print((model(graph.x[nodes]).argmax(1) == graph.y[nodes]).sum())
