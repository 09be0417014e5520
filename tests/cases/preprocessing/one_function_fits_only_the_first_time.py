import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.exceptions import NotFittedError
from sklearn.preprocessing import MinMaxScaler, StandardScaler

centre, span = StandardScaler(), MinMaxScaler()


def scaled(frame):
    if not hasattr(centre, "mean_"):
        centre.fit(frame)
    try:
        return span.transform(centre.transform(frame))
    except NotFittedError:
        return span.fit_transform(centre.transform(frame))


train, test = pd.read_csv("train.csv"), pd.read_csv("test.csv")
model = Ridge().fit(scaled(train[["area"]]), train["rent"])
print(model.score(scaled(test[["area"]]), test["rent"]))
