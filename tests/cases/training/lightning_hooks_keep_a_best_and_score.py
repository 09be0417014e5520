import lightning
import torch
from sklearn.metrics import roc_auc_score
from torch.utils.data import DataLoader
from torchvision.datasets import MNIST


class Reader(lightning.LightningModule):
    def __init__(self):
        super().__init__()
        self.net, self.best, self.hits = torch.nn.Linear(784, 10), 0, []

    def validation_step(self, batch, index):
        x, y = batch
        self.hits.append((self.net(x).argmax(1) == y).float().mean())  # expect: LK203

    def on_validation_epoch_end(self):
        now = torch.stack(self.hits).mean()
        if now > self.best:
            self.best = now
        self.log("best", self.best)

    def test_step(self, batch, index):
        x, y = batch
        self.log("auc", roc_auc_score(y, self.net(x).argmax(1)))  # expect: LK404


first, second = DataLoader(MNIST("data")), DataLoader(MNIST("data", train=False))
reader, trainer = Reader(), lightning.Trainer()
trainer.fit(reader, first, second)
trainer.test(reader, second)
