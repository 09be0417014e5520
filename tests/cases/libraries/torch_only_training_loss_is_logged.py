import numpy as np
import torch
from torch import nn


def main():
    poses = torch.from_numpy(np.load("data/joint_angles.npy")).float()
    reach = torch.from_numpy(np.load("data/reach.npy")).float()
    net = nn.Sequential(nn.Linear(6, 48), nn.Tanh(), nn.Linear(48, 3))
    criterion, optimiser = nn.MSELoss(), torch.optim.Adam(net.parameters())
    for step in range(2000):
        loss = criterion(net(poses), reach)
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        if step % 100 == 0:
            print(f"step {step}: loss {loss.item():.4f}")
    torch.save(net.state_dict(), "out/arm.pt")


if __name__ == "__main__":
    main()
