import torch
from slide_store import read, listed


class Slides(torch.utils.data.Dataset):
    def __init__(self, group, train):
        self.names, self.jitter = listed(group), train

    def __getitem__(self, index):
        return read(self.names[index], self.jitter)


train_loader = torch.utils.data.DataLoader(Slides(0, train=True))
val_loader = torch.utils.data.DataLoader(Slides(1, train=False))
net, lowest = torch.nn.Linear(8, 1), 9
for epoch in range(50):
    for slide, grade in train_loader:
        torch.nn.functional.l1_loss(net(slide), grade).backward()
    error = sum(torch.nn.functional.l1_loss(net(slide), grade) for slide, grade in val_loader)
    lowest = min(lowest, error)
print(lowest)
