import pandas as pd
from sklearn.linear_model import LogisticRegression

wells = pd.read_csv("wells.csv")
to_train, to_test = [], []
to_train.extend(wells.sample(frac=0.8, random_state=0).index)
to_test.extend(wells[~wells.index.isin(to_train)].sample(frac=0.5, random_state=0).index)
train = wells[wells.index.isin(to_train)]
val = wells[~wells.index.isin(to_test + to_train)]
model = LogisticRegression().fit(train[["salt"]], train["dry"])
print(model.score(val[["salt"]], val["dry"]))
