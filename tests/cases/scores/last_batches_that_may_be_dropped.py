import albumentations as A
import torch
from torch import nn
from torch.utils.data import DataLoader, Dataset, random_split
from torchvision import datasets, transforms

torch.manual_seed(0)
flips = transforms.Compose([transforms.RandomHorizontalFlip(), transforms.ToTensor()])
net = nn.Linear(3, 2)
train_set, val_set, test_set = random_split(datasets.ImageFolder("moths"), [0.6, 0.2, 0.2])
for images, labels in DataLoader(train_set, 64, drop_last=True):
    nn.functional.cross_entropy(net(images), labels).backward()
for images, labels in DataLoader(val_set, 64, drop_last=True):  # expect-note: LK407
    print((net(images).argmax(1) == labels).sum())
for images, labels in DataLoader(test_set, batch_size=1, drop_last=True):
    print((net(images).argmax(1) == labels).sum())
