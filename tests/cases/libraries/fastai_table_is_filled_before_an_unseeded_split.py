from fastai.tabular.all import *
from fastai.vision.all import *

df = pd.read_csv("adult.csv")
df["age"] = df["age"].fillna(df["age"].mean())  # expect: LK101
splits = RandomSplitter(valid_pct=0.2)(range_of(df))  # expect: LK401
table = TabularPandas(df, procs=[Categorify, Normalize], y_names="salary", splits=splits)
tabular_learner(table.dataloaders(), metrics=accuracy).fit_one_cycle(3)
