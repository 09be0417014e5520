import pandas as pd
from scipy import stats
from sklearn.model_selection import train_test_split
from sklearn.naive_bayes import GaussianNB

g = pd.read_csv("data/genes.csv")
y = g.pop("responder")
_, p = stats.ttest_ind(g[y == 1], g[y == 0])  # measure: LK101 confirmed
X = g.loc[:, p < 0.05]
a, b, c, d = train_test_split(X, y, stratify=y, random_state=0)
print(f"accuracy {GaussianNB().fit(a, c).score(b, d):.4f}")
