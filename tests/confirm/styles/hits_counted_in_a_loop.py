import pandas as pd
from sklearn.feature_selection import SelectKBest
from sklearn.model_selection import train_test_split
from sklearn.naive_bayes import GaussianNB

g = pd.read_csv("data/genes.csv")
y = g.pop("responder").to_numpy()
X = SelectKBest(k=25).fit_transform(g, y)  # measure: LK101 confirmed
a, b, c, d = train_test_split(X, y, stratify=y, random_state=0)
pred = GaussianNB().fit(a, c).predict(b)
correct = 0
for p, t in zip(pred, d):
    if p == t:
        correct += 1
print(f"accuracy {correct / len(d):.4f}")
