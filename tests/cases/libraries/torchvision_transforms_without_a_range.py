import torch
import torch.nn.functional as F
from torch.utils.data import DataLoader
from torchvision import datasets, models, transforms

t = transforms.Compose([transforms.Resize(32), transforms.RandomRotation(0), transforms.ColorJitter(), transforms.GaussianBlur(3, sigma=1.0), transforms.ToTensor()])
train_loader = DataLoader(datasets.CIFAR10("d", transform=t), 8)
test_loader = DataLoader(datasets.CIFAR10("d", train=False, transform=t), 8)
net = models.resnet18()
optimizer = torch.optim.Adam(net.parameters())
for images, labels in train_loader:
    F.cross_entropy(net(images), labels).backward()
    optimizer.step()
hits = 0
for images, labels in test_loader:
    hits += (net(images).argmax(1) == labels).sum().item()
print(hits / len(test_loader.dataset))
