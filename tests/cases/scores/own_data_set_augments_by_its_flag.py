import albumentations as A
import torch
from torch import nn
from torch.utils.data import DataLoader, Dataset, random_split
from torchvision import datasets, transforms

torch.manual_seed(0)
flips = transforms.Compose([transforms.RandomHorizontalFlip(), transforms.ToTensor()])
net = nn.Linear(3, 2)


class Scans(Dataset):
    def __init__(self, path, augment):
        self.images, self.labels = torch.load(path)
        steps = [A.Resize(64, 64)]
        if augment:
            steps.append(A.Rotate())
        self.steps = A.Compose(steps)

    def __getitem__(self, index):
        return self.steps(image=self.images[index])["image"], self.labels[index]


train_set = Scans("train.pt", augment=True)
val_set = Scans("val.pt", augment=False)
test_set = Scans("test.pt", augment=True)  # expect: LK406
for images, labels in DataLoader(train_set, 64):
    nn.functional.cross_entropy(net(images), labels).backward()
for images, labels in DataLoader(val_set, 64):
    print((net(images).argmax(1) == labels).sum())
for images, labels in DataLoader(test_set, 64):
    print((net(images).argmax(1) == labels).sum())
