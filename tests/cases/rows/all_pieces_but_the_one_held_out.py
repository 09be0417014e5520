import torch
from torch.utils.data import ConcatDataset, DataLoader, TensorDataset, random_split

torch.manual_seed(0)
tiles = TensorDataset(torch.load("tiles.pt"), torch.load("kinds.pt"))
pieces = random_split(tiles, [0.25, 0.25, 0.25, 0.25])
for turn in range(torch.load("turns.pt")):
    net = torch.nn.Linear(9, 2)
    train_set = ConcatDataset([piece for place, piece in enumerate(pieces) if place != turn])
    val_set = pieces[turn]
    for x, y in DataLoader(train_set):
        torch.nn.functional.cross_entropy(net(x), y).backward()
    for x, y in DataLoader(val_set):
        print((net(x).argmax(1) == y).float().mean())
