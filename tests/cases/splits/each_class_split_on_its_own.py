import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split

df = pd.read_csv("data/claims.csv")
pos_train, pos_test = train_test_split(df[df["fraud"] == 1], random_state=0)
neg_train, neg_test = train_test_split(df[df["fraud"] == 0], random_state=0)
train, test = pd.concat([pos_train, neg_train]), pd.concat([pos_test, neg_test])
model = LogisticRegression(class_weight="balanced").fit(train.drop(columns="fraud"), train["fraud"])
print(model.score(test.drop(columns="fraud"), test["fraud"]))
