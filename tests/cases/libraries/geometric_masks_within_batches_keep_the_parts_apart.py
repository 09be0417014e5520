import torch
from sklearn.metrics import accuracy_score
from torch_geometric.datasets import Flickr
from torch_geometric.loader import RandomNodeLoader
from torch_geometric.nn import GCN

loader, model, best = RandomNodeLoader(Flickr("data")[0], 10), GCN(8, 8, 2), 0
for epoch in range(50):
    for part in loader:
        torch.nn.functional.cross_entropy(model(part.x)[part.train_mask], part.y[part.train_mask]).backward()
    truth, guesses = {"val": [], "test": []}, {"val": [], "test": []}
    for part in loader:
        for name in ["val", "test"]:
            truth[name].append(part.y[part[f"{name}_mask"]])
            guesses[name].append(model(part.x).argmax(1)[part[f"{name}_mask"]])
    tuning = accuracy_score(torch.cat(truth["val"]), torch.cat(guesses["val"]))
    if tuning > best:
        best, result = tuning, accuracy_score(torch.cat(truth["test"]), torch.cat(guesses["test"]))
print(result)
