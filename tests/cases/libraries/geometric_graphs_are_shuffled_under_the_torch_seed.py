import torch
import torch.nn.functional as F
from torch_geometric.datasets import TUDataset
from torch_geometric.loader import DataLoader
from torch_geometric.nn import GCN

model = GCN(16, 16, 2)

torch.manual_seed(0)
graphs = TUDataset("data", "MUTAG").shuffle()
for batch in DataLoader(graphs[:150], batch_size=32, shuffle=True):
    F.cross_entropy(model(batch.x, batch.edge_index), batch.y).backward()
hits = 0
for batch in DataLoader(graphs[150:], batch_size=32):
    hits += int((model(batch.x, batch.edge_index).argmax(1) == batch.y).sum())
print(hits)
