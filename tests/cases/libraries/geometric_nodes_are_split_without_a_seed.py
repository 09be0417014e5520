import torch, torch_geometric.transforms as T
from torch_geometric.datasets import Amazon
from torch_geometric.nn import GCN
data = T.RandomNodeSplit(num_val=.1)(Amazon("data", "p")[0]); model = GCN(1,1,1)  # expect: LK401
torch.nn.functional.cross_entropy(model(data.x)[data.train_mask], data.y[data.train_mask]).backward()
print((model(data.x).argmax(1)[data.test_mask] == data.y[data.test_mask]).float().mean())
