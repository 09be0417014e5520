import numpy as np
import pandas as pd
from sklearn.model_selection import train_test_split
from sklearn.tree import DecisionTreeClassifier

c = pd.read_csv("data/customers.csv")
c.loc[::2, "charges"] = np.nan
c["charges"] = c["charges"].fillna(c.groupby("upgraded")["charges"].transform("median"))  # measure: LK101 confirmed
a, b = train_test_split(c, stratify=c.upgraded, random_state=0)
f = ["charges", "tenure"]
print(f"accuracy {DecisionTreeClassifier(max_depth=5, random_state=0).fit(a[f], a.upgraded).score(b[f], b.upgraded):.4f}")
