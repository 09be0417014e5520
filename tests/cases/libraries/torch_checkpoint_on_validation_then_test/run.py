import copy

import torch
from torch.utils.data import DataLoader, random_split
from torchvision import datasets, models, transforms

import engine


def main(device="cpu"):
    torch.manual_seed(5)
    fabrics = datasets.ImageFolder("data/fabrics", transforms.ToTensor())
    train, watch, final = (DataLoader(part, 64) for part in random_split(fabrics, [0.7, 0.15, 0.15]))
    net = models.resnet18(num_classes=9).to(device)
    optimiser = torch.optim.AdamW(net.parameters())
    record, weights = 0.0, None
    for _ in range(20):
        engine.train_epoch(net, train, optimiser, device)
        accuracy = engine.test(net, watch, device)
        if accuracy > record:
            record, weights = accuracy, copy.deepcopy(net.state_dict())
    net.load_state_dict(weights)
    print(engine.test(net, final, device))


if __name__ == "__main__":
    main()
