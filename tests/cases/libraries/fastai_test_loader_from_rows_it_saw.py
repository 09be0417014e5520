import pandas as pd
from fastai.tabular.all import *
from sklearn.model_selection import train_test_split

df = pd.read_csv("a.csv")
train, test = train_test_split(df, random_state=0)
dls = TabularDataLoaders.from_df(df, cont_names=["a"], y_names="late", valid_idx=list(range(100)))
learn = tabular_learner(dls)
learn.fit(2)
print(learn.validate(dl=learn.dls.test_dl(test)))  # expect: LK202
