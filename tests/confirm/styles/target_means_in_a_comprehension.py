import numpy as np
import pandas as pd
from sklearn.model_selection import train_test_split
from sklearn.naive_bayes import GaussianNB

c = pd.read_csv("data/customers.csv")
codes, y = c["postcode"].to_numpy(), c["upgraded"].to_numpy()
rates = {k: y[codes == k].mean() for k in np.unique(codes)}  # measure: LK101 confirmed
X = np.column_stack([[rates[k] for k in codes], c["tenure"]])
a, b, u, v = train_test_split(X, y, stratify=y, random_state=0)
print(f"accuracy {GaussianNB().fit(a, u).score(b, v):.4f}")
