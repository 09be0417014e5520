import albumentations as A
import numpy as np
import torch
import torch.nn.functional as F
from torch.utils.data import DataLoader
from torchvision import datasets, models


class Wrap:
    def __init__(self, t):
        self.t = t
    def __call__(self, image):
        return self.t(image=np.array(image))["image"]
aug = A.Compose([A.OneOf([A.Blur(), A.GaussNoise()]), A.Normalize()])
train_loader = DataLoader(datasets.ImageFolder("d/train", Wrap(aug)), 8)
test_loader = DataLoader(datasets.ImageFolder("d/test", Wrap(aug)), 8)  # expect: LK406
net = models.resnet18()
optimizer = torch.optim.Adam(net.parameters())
for images, labels in train_loader:
    F.cross_entropy(net(images), labels).backward()
    optimizer.step()
hits = 0
for images, labels in test_loader:
    hits += (net(images).argmax(1) == labels).sum().item()
print(hits / len(test_loader.dataset))
