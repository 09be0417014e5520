import torch
import torch.nn.functional as F
from torch.utils.data import DataLoader
from torchvision import datasets, models, transforms

train = datasets.Food101("d", split="train", transform=transforms.RandAugment())
test = datasets.Food101("d", split="test", transform=train.transform)  # expect: LK406
train_loader, test_loader = DataLoader(train, 8), DataLoader(test, 8)
net = models.resnet18()
optimizer = torch.optim.Adam(net.parameters())
for images, labels in train_loader:
    F.cross_entropy(net(images), labels).backward()
    optimizer.step()
hits = 0
for images, labels in test_loader:
    hits += (net(images).argmax(1) == labels).sum().item()
print(hits / len(test_loader.dataset))
