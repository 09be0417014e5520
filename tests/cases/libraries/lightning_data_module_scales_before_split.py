import lightning.pytorch as pl
import numpy as np
import torch
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import QuantileTransformer
from torch.utils.data import DataLoader, TensorDataset

from foundry.networks import HardnessNet


class Ingots(pl.LightningDataModule):
    def setup(self, stage):
        X = QuantileTransformer(random_state=0).fit_transform(np.load("data/ingots.npy"))  # expect: LK101
        X_train, X_test, y_train, y_test = train_test_split(X, np.load("data/hardness.npy"), random_state=0)
        self.train = TensorDataset(torch.tensor(X_train), torch.tensor(y_train))
        self.test = TensorDataset(torch.tensor(X_test), torch.tensor(y_test))

    def train_dataloader(self):
        return DataLoader(self.train, batch_size=32, shuffle=True)

    def test_dataloader(self):
        return DataLoader(self.test, batch_size=128)


if __name__ == "__main__":
    ingots, model = Ingots(), HardnessNet()
    trainer = pl.Trainer(max_epochs=15)
    trainer.fit(model, datamodule=ingots)
    print(trainer.test(model, datamodule=ingots))
