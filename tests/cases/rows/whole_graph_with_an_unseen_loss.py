import torch
from graph_store import fetch
from sklearn.metrics import accuracy_score

features, labels, seeds = fetch("citations")
idx_train, idx_test = range(len(seeds)), torch.load("test_nodes.pt")


def own_loss():
    net = torch.nn.Linear(8, 3)
    for epoch in range(50):
        net(features, labels, idx_train).backward()
    print(accuracy_score(labels[idx_test], net(features).argmax(1)[idx_test]))


def hits_then_nodes():
    net = torch.nn.Linear(8, 3)
    for epoch in range(50):
        torch.nn.functional.nll_loss(net(features)[idx_train], labels[idx_train]).backward()
    print((net(features).argmax(1) == labels)[idx_test].float().mean())


own_loss()
hits_then_nodes()
