import torch.nn.functional as F
from sklearn.metrics import accuracy_score
from torch.utils.data import DataLoader
from torchvision import datasets, models

train_loader = DataLoader(datasets.FGVCAircraft("d"), 32)
test_loader = DataLoader(datasets.FGVCAircraft("d", split="val"), 32)
net = models.resnet18()
for images, labels in train_loader:
    F.cross_entropy(net(images), labels).backward()
for images, labels in test_loader:
    print(accuracy_score(labels, net(images).argmax(1)))  # expect: LK202
