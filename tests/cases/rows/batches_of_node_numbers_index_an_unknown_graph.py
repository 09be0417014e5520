import torch
import torch.nn.functional as F
from graphstore import open_graphs
from sklearn.metrics import accuracy_score
from torch.utils.data import DataLoader

store = open_graphs("roads")
graph, labels = store[0]
features, parts = graph.ndata["x"], store.parts()
train_nid, test_nid = parts["train"], parts["test"]
net = torch.nn.Linear(8, 2)
for batch in DataLoader(train_nid, 64):
    F.cross_entropy(net(features[batch]), labels[batch]).backward()
test_loader = DataLoader(torch.arange(labels.shape[0]), 64)
predicted = torch.cat([net(features[batch]).argmax(1) for batch in test_loader])
print(accuracy_score(labels[test_nid], predicted[test_nid]))
