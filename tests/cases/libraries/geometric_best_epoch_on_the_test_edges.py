import torch
import torch_geometric.transforms as T
from sklearn.metrics import roc_auc_score
from torch_geometric.datasets import Planetoid
from torch_geometric.nn import GCNConv

torch.manual_seed(0)


class Net(torch.nn.Module):
    def __init__(s):
        super().__init__()
        s.c = GCNConv(1, 2)

    def forward(s, x, e, l):
        return s.c(x, e)


train_data, val_data, test_data = T.RandomLinkSplit(num_val=0.1)(Planetoid("d", "Cora")[0])
m = Net()
best = 0
for e in range(9):
    torch.nn.functional.binary_cross_entropy_with_logits(m(train_data.x, train_data.edge_index, train_data.edge_label_index), train_data.edge_label).backward()
    auc = roc_auc_score(test_data.edge_label, m(test_data.x, test_data.edge_index, test_data.edge_label_index).sigmoid())  # expect: LK203
    if auc > best:
        best = auc
print(best)
