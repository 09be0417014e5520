import h5py
import torch
from torch.utils.data import DataLoader, Dataset, random_split


class Scans(Dataset):
    def __init__(self):
        archive = h5py.File("scans.h5")
        self.masks = archive["masks"]
        self.scans = archive["scans"] / torch.max(archive["scans"])  # expect: LK101

    def __getitem__(self, index):
        return self.scans[index], self.masks[index]


torch.manual_seed(0)
first, second = random_split(Scans(), [0.8, 0.2])
net = torch.nn.Conv2d(1, 1, 3)
for scan, mask in DataLoader(first):
    torch.nn.functional.mse_loss(net(scan), mask).backward()
for scan, mask in DataLoader(second):
    found = net(scan).sigmoid()
    print(2 * (found * mask).sum() / (found.sum() + mask.sum()))
