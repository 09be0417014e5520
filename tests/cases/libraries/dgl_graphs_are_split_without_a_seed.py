import dgl
import torch.nn.functional as F
from dgl.data.utils import split_dataset
from dgl.dataloading import GraphDataLoader
from dgl.nn import GraphConv

model = GraphConv(16, 2)

train, _, test = split_dataset(dgl.data.GINDataset("PROTEINS", True), shuffle=True)  # expect: LK401
for graphs, labels in GraphDataLoader(train, batch_size=5):
    F.cross_entropy(model(graphs, graphs.ndata["attr"]), labels).backward()
for graphs, labels in GraphDataLoader(test, batch_size=5):
    print((model(graphs, graphs.ndata["attr"]).argmax(1) == labels).sum())
