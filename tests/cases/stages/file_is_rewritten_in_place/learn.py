import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

wells = pd.read_csv("wells.csv")
train, test = train_test_split(wells, random_state=0)
model = Ridge().fit(train[["depth"]], train["flow"])
print(model.score(test[["depth"]], test["flow"]))
