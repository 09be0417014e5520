import torch.nn.functional as F
from sklearn.metrics import accuracy_score
from sklearn.model_selection import KFold
from torch.utils.data import DataLoader, Subset
from torchvision import datasets, models

images = datasets.MNIST("data")
nets = [models.resnet18() for _ in range(int(input()))]
for fold, (kept, held) in enumerate(KFold(5, shuffle=True, random_state=0).split(images)):
    net = nets[fold]
    for x, y in DataLoader(Subset(images, kept), 8):
        F.cross_entropy(net(x), y).backward()
    for x, y in DataLoader(Subset(images, held), 8):
        print(accuracy_score(y, net(x).argmax(1)))
