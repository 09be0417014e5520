import pandas as pd
import torch
from torch import nn
from torch.utils.data import DataLoader, Dataset, random_split

class Windows(Dataset):
    def __init__(self, values, width):
        self.values, self.width = values, width
    def __len__(self):
        return len(self.values) - self.width
    def __getitem__(self, i):
        return self.values[i:i + self.width], self.values[i + self.width]
torch.manual_seed(0)
level = torch.tensor(pd.read_csv("data/river.csv")["level"].values)
train, test = random_split(Windows(level, 24), [0.8, 0.2])  # expect: LK303
net = nn.Linear(24, 1)
optimiser = torch.optim.Adam(net.parameters())
for x, y in DataLoader(train, 32):
    optimiser.zero_grad()
    nn.functional.mse_loss(net(x), y).backward()
    optimiser.step()
print([nn.functional.mse_loss(net(x), y).item() for x, y in DataLoader(test, 32)])
