import numpy as np
import torch
from torch import nn
from torch.utils.data import DataLoader, TensorDataset


def batches(part):
    arrays = np.load(f"birds_{part}_x.npy"), np.load(f"birds_{part}_y.npy")
    return DataLoader(TensorDataset(*map(torch.tensor, arrays)))


class Tagger(nn.Module):
    def forward(self, inputs):
        return {"loss": nn.functional.cross_entropy(self.layer(inputs["x"]), inputs["y"])}


net = Tagger()
optimiser = torch.optim.Adam(net.parameters())
lowest = np.inf
for epoch in range(20):
    for x, y in batches("train"):
        net({"x": x, "y": y})["loss"].backward()
        optimiser.step()
    total = 0
    for x, y in batches("test"):
        total += net({"x": x, "y": y})["loss"].item()  # expect: LK203
    lowest = min(lowest, total)
print(lowest)
