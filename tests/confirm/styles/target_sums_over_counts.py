import pandas as pd
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import train_test_split
from sklearn.naive_bayes import GaussianNB

c = pd.read_csv("data/customers.csv")
g = c.groupby("postcode")["upgraded"]
total = g.transform("sum")  # measure: LK101 confirmed
n = g.transform("count")
c["rate"] = (total + 1) / (n + 2)
c["income"] = c["income"].fillna(c["income"].mean())
tr, te = train_test_split(c, stratify=c.upgraded, random_state=0)
f = ["rate", "tenure", "income"]
m = GaussianNB().fit(tr[f], tr.upgraded)
print(f"AUC {roc_auc_score(te.upgraded, m.predict_proba(te[f])[:, 1]):.4f}")
