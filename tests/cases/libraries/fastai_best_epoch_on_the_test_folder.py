from fastai.tabular.all import *
from fastai.vision.all import *

dls = ImageDataLoaders.from_folder("bears", train="train", valid="test")
learn = vision_learner(dls, resnet18, cbs=[SaveModelCallback()])
learn.fit_one_cycle(5)  # expect: LK203
print(learn.validate())
