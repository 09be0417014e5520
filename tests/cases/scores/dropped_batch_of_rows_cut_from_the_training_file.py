import torch.nn.functional as F
from sklearn.metrics import accuracy_score
from torch.utils.data import DataLoader, Subset
from torchvision import datasets, models

rows = datasets.ImageFolder("images/train")
def cut(part):
    return DataLoader(Subset(rows, part), 8, drop_last=True)
net = models.resnet18()
for x, y in cut(range(800)):
    F.cross_entropy(net(x), y).backward()
for x, y in cut(range(800, 1000)):
    print(accuracy_score(y, net(x).argmax(1)))
