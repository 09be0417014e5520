import torch
import torch.nn.functional as F
from torch_geometric.datasets import DBLP
from torch_geometric.nn import MLP

data = DBLP("data")[0]
x = torch.cat([data.x_dict["author"], torch.load("walks.pt")], dim=-1)
y, net = data.y_dict["author"], MLP([8, 4])
train_mask = data["author"].train_mask
F.cross_entropy(net(x[train_mask]), y[train_mask]).backward()
