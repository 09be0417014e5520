import pandas as pd
from fastai.tabular.all import *

df = pd.read_csv("l.csv")
to = TabularPandas(df, [Normalize], cont_names=["a", "y"], y_names="y", splits=RandomSplitter(seed=1)(range_of(df)))  # expect: LK105
learn = tabular_learner(to.dataloaders())
learn.fit_one_cycle(1)
