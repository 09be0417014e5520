import pytorch_lightning as pl
import torch
from pytorch_lightning.callbacks import ModelCheckpoint
from torch.utils.data import DataLoader, TensorDataset, random_split

from seabed.networks import SedimentNet


class Cores(pl.LightningDataModule):
    def setup(self, stage=None):
        cores = TensorDataset(torch.load("data/cores.pt"), torch.load("data/sediment.pt"))
        self.train, self.val, self.test = random_split(cores, [0.7, 0.1, 0.2])

    def train_dataloader(self):
        return DataLoader(self.train, batch_size=64, shuffle=True)

    def val_dataloader(self):
        return DataLoader(self.val, batch_size=256)

    def test_dataloader(self):
        return DataLoader(self.test, batch_size=256)


if __name__ == "__main__":
    pl.seed_everything(3)
    cores, model = Cores(), SedimentNet()
    trainer = pl.Trainer(max_epochs=30, callbacks=[ModelCheckpoint(monitor="val_loss")])
    trainer.fit(model, datamodule=cores)
    print(trainer.test(model, datamodule=cores, ckpt_path="best"))
