import pandas as pd
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVR

train, test = pd.read_csv("train.csv"), pd.read_csv("test.csv")
model = SVR().fit(StandardScaler().fit_transform(train[["area"]]), train["rent"])
test["area"] = test["area"].fillna(test["area"].median())
print(model.predict(test[["area"]]))  # expect: LK109
