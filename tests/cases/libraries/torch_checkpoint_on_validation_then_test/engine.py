import torch
from torch.nn import functional as F


def train_epoch(net, loader, optimiser, device):
    net.train()
    for batch in loader:
        inputs, labels = batch[0].to(device), batch[1].to(device)
        loss = F.cross_entropy(net(inputs), labels)
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()


@torch.no_grad()
def test(net, test_loader, device):
    net.eval()
    hits = 0
    for inputs, labels in test_loader:
        hits += (net(inputs.to(device)).argmax(1).cpu() == labels).sum().item()
    return hits / len(test_loader.dataset)
