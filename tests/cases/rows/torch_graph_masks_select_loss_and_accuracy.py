import torch
from torch import nn


def main():
    torch.manual_seed(0)
    graph = torch.load("data/citations.pt")
    net = nn.Linear(128, 7)
    optimiser = torch.optim.Adam(net.parameters())
    for _ in range(100):
        optimiser.zero_grad()
        out = net(graph.x)
        nn.functional.cross_entropy(out[graph.train_mask], graph.y[graph.train_mask]).backward()
        optimiser.step()
    guess = net(graph.x).argmax(1)
    print((guess[graph.test_mask] == graph.y[graph.test_mask]).float().mean())


if __name__ == "__main__":
    main()
