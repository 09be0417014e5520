import pandas as pd
from sklearn.feature_selection import SelectKBest
from sklearn.model_selection import train_test_split
from sklearn.naive_bayes import GaussianNB

g = pd.read_csv("data/genes.csv")
y = g.pop("responder").to_numpy()
X = SelectKBest(k=25).fit_transform(g, y)  # measure: LK101 confirmed
a, b = train_test_split(X, random_state=3)
c, d = train_test_split(y, random_state=3)
print(f"accuracy {GaussianNB().fit(a, c).score(b, d):.4f}")
