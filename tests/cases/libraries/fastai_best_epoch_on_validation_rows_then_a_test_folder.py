from fastai.tabular.all import *
from fastai.vision.all import *

block = DataBlock((ImageBlock, CategoryBlock), get_items=get_image_files, splitter=RandomSplitter(seed=1))
dls = block.dataloaders("bears/train")
learn = vision_learner(dls, resnet18, metrics=accuracy)
learn.fine_tune(5, cbs=SaveModelCallback(monitor="accuracy"))
print(accuracy(*learn.get_preds(dl=dls.test_dl(get_image_files("bears/test"), with_labels=True))))
