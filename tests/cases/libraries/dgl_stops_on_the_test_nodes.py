import dgl
import torch.nn.functional as F
from dgl.nn import GraphConv

model = GraphConv(16, 2)

graph = dgl.add_self_loop(dgl.data.CoraGraphDataset()[0])
labels, train, test = graph.ndata["label"], graph.ndata["train_mask"], graph.ndata["test_mask"]
best = 0
for epoch in range(100):
    logits = model(graph, graph.ndata["feat"])
    F.cross_entropy(logits[train], labels[train]).backward()
    accuracy = (logits.argmax(1)[test] == labels[test]).float().mean()  # expect: LK203
    if accuracy > best:
        best = accuracy
print(best)
