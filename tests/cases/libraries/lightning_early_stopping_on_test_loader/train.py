import lightning as L
import torch
from lightning.pytorch.callbacks import EarlyStopping
from torch.utils.data import DataLoader, TensorDataset, random_split

from system import Grader

L.seed_everything(7)
beans = TensorDataset(torch.load("data/beans.pt"), torch.load("data/grades.pt"))
train, test = random_split(beans, [0.8, 0.2])
train_loader, test_loader = DataLoader(train, 32, shuffle=True), DataLoader(test, 128)
model = Grader()
trainer = L.Trainer(max_epochs=200, callbacks=[EarlyStopping("val_loss")])
trainer.fit(model, train_loader, test_loader)  # expect: LK203
print(trainer.test(model, dataloaders=test_loader))
