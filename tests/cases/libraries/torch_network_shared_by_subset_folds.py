import numpy as np
import torch
from sklearn.model_selection import KFold
from torch.utils.data import DataLoader, Subset, TensorDataset


def main():
    wings = TensorDataset(torch.load("data/profiles.pt"), torch.load("data/lift.pt"))
    net = torch.nn.Sequential(torch.nn.Linear(30, 30), torch.nn.ReLU(), torch.nn.Linear(30, 1))
    errors = []
    for fit, out in KFold(5, shuffle=True, random_state=0).split(wings):
        optimiser = torch.optim.Adam(net.parameters())
        for profile, lift in DataLoader(Subset(wings, fit), batch_size=16, shuffle=True):
            optimiser.zero_grad()
            torch.nn.functional.mse_loss(net(profile), lift).backward()
            optimiser.step()
        total = 0.0
        with torch.no_grad():
            for profile, lift in DataLoader(Subset(wings, out), batch_size=64):
                total += torch.nn.functional.mse_loss(net(profile), lift, reduction="sum").item()  # expect: LK202
        errors.append(total / len(out))
    print(np.mean(errors), np.std(errors))


if __name__ == "__main__":
    main()
