import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.preprocessing import LabelEncoder, OrdinalEncoder

train, test = pd.read_csv("train.csv"), pd.read_csv("test.csv")
towns, soils = LabelEncoder(), OrdinalEncoder()
train["town"] = towns.fit_transform(train["town"])
try:
    test["town"] = towns.transform(test["town"])
except ValueError:
    test["town"] = towns.fit_transform(test["town"])  # expect: LK103


def coded(frame):
    try:
        return soils.transform(frame[["soil"]])
    except ValueError:
        return OrdinalEncoder().fit_transform(frame[["soil"]])  # expect: LK103


train["soil"] = soils.fit_transform(train[["soil"]])
test["soil"] = coded(test)
model = Ridge().fit(train[["town", "soil"]], train["rent"])
print(model.score(test[["town", "soil"]], test["rent"]))
