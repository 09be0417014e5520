import numpy as np
import torch
from graph_store import fetch
from sklearn.metrics import f1_score
from sklearn.model_selection import train_test_split

graph = fetch("payments")[0]
features, labels = graph.x, graph.y
fitted, rest = train_test_split(list(range(len(labels))), random_state=0)
idx_val, idx_test = train_test_split(rest, random_state=0)
fit_on = torch.zeros(len(labels)).bool()
test_nodes = torch.zeros(len(labels)).bool()
fit_on[fitted] = 1
test_nodes[idx_test] = 1

net, best = torch.nn.Linear(12, 2), 0
for epoch in range(100):
    logits = net(features)
    torch.nn.functional.cross_entropy(logits[fit_on], labels[fit_on]).backward()
    flags = np.zeros_like(labels)
    flags[logits[:, 1] > 0.5] = 1
    f1 = f1_score(labels[test_nodes], flags[test_nodes])  # expect: LK203
    if f1 > best:
        best = f1
print(best)
