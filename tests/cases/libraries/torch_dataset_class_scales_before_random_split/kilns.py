import pandas as pd
import torch
from sklearn.preprocessing import StandardScaler
from torch.utils.data import Dataset


class Firings(Dataset):
    def __init__(self, path):
        table = pd.read_csv(path)
        scaled = StandardScaler().fit_transform(table.drop(columns="porosity"))  # expect: LK101
        self.inputs = torch.tensor(scaled, dtype=torch.float32)
        self.targets = torch.tensor(table["porosity"].values, dtype=torch.float32)

    def __len__(self):
        return len(self.targets)

    def __getitem__(self, index):
        return self.inputs[index], self.targets[index]
