import albumentations as A
import torch
from torch import nn
from torch.utils.data import DataLoader, Dataset, random_split
from torchvision import datasets, transforms

torch.manual_seed(0)
flips = transforms.Compose([transforms.RandomHorizontalFlip(), transforms.ToTensor()])
net = nn.Linear(3, 2)
train_set = datasets.MNIST("data", train=True, transform=flips)
test_set = datasets.MNIST("data", train=False, transform=transforms.ToTensor())
for images, labels in DataLoader(train_set, 64):
    nn.functional.cross_entropy(net(images), labels).backward()
for images, labels in DataLoader(test_set, 64):
    views = [net(flips(images)) for _ in range(8)]
    print((torch.stack(views).mean(0).argmax(1) == labels).sum())
