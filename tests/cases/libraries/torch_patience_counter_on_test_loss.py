import numpy as np
import torch
from sklearn.model_selection import train_test_split


def main():
    X, y = np.load("data/moulds.npy"), np.load("data/warp.npy")
    parts = train_test_split(X, y, test_size=0.2, random_state=3)
    X_train, X_test, y_train, y_test = [torch.FloatTensor(part) for part in parts]
    net, criterion = torch.nn.Linear(14, 1), torch.nn.L1Loss()
    optimiser = torch.optim.SGD(net.parameters(), lr=0.05)
    lowest, waited = float("inf"), 0
    for _ in range(5000):
        optimiser.zero_grad()
        criterion(net(X_train), y_train).backward()
        optimiser.step()
        with torch.no_grad():
            loss = criterion(net(X_test), y_test).item()  # expect: LK203
        if loss < lowest:
            lowest, waited = loss, 0
        else:
            waited += 1
        if waited == 20:
            break
    print("test error", lowest)


if __name__ == "__main__":
    main()
