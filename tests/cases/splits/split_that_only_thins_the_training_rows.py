import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

tides = pd.read_csv("tides.csv")
tides["moon"] = tides["height"].shift(1)
train, test = tides[:90_000], tides[90_000:]
fewer = train_test_split(train, train_size=5000, random_state=0)[0]
model = Ridge().fit(fewer[["moon"]], fewer["height"])
print(model.score(test[["moon"]], test["height"]))
