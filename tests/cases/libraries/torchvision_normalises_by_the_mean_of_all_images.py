import torch
from torch.utils.data import DataLoader, random_split
from torchvision import datasets, models, transforms

plain = datasets.ImageFolder("photos", transforms.ToTensor())
mean = torch.stack([image for image, _ in plain]).mean(dim=(0, 2, 3))  # expect: LK101
photos = datasets.ImageFolder("photos", transforms.Compose([transforms.ToTensor(), transforms.Normalize(mean, 1)]))
train, test = random_split(photos, [0.8, 0.2], torch.Generator().manual_seed(0))
net = models.resnet18()
for images, labels in DataLoader(train):
    torch.nn.functional.cross_entropy(net(images), labels).backward()
for images, labels in DataLoader(test):
    print((net(images).argmax(1) == labels).sum())
