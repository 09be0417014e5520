import torch
import torch.nn.functional as F
from torch.utils.data import DataLoader
from torchvision import datasets, models

train_loader = DataLoader(datasets.VOCDetection("d", year="2012", image_set="trainval"), 8)
test_loader = DataLoader(datasets.VOCDetection("d", year="2007", image_set="val"), 8)
net = models.resnet18()
optimizer = torch.optim.Adam(net.parameters())
for images, labels in train_loader:
    F.cross_entropy(net(images), labels).backward()
    optimizer.step()
hits = 0
for images, labels in test_loader:
    hits += (net(images).argmax(1) == labels).sum().item()
print(hits / len(test_loader.dataset))
