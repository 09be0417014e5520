import lightning as L
import torch
from lightning.pytorch.callbacks import ModelCheckpoint
from torch import nn
from torch.utils.data import DataLoader, TensorDataset, random_split


class Net(L.LightningModule):
    def __init__(self):
        super().__init__()
        self.layer = nn.Linear(9, 1)

    def training_step(self, batch, index):
        return nn.functional.mse_loss(self.layer(batch[0]), batch[1])

    def validation_step(self, batch, index):
        self.log("loss", self.training_step(batch, index))

    test_step = validation_step

    def configure_optimizers(self):
        return torch.optim.Adam(self.parameters())


def main():
    L.seed_everything(1)
    rows = TensorDataset(torch.load("data/kites.pt"), torch.load("data/lift.pt"))
    train, valid, test = (DataLoader(part, 64) for part in random_split(rows, [0.7, 0.15, 0.15]))
    trainer = L.Trainer(max_epochs=30, callbacks=[ModelCheckpoint(monitor="loss")])
    trainer.fit(Net(), train, valid)
    print(trainer.test(dataloaders=test, ckpt_path="best"))


if __name__ == "__main__":
    main()
