import numpy as np
import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

wells = pd.read_csv("wells.csv")
deepest = wells["depth"].quantile(0.99)
wells["depth"] = np.minimum(wells["depth"], deepest)
wells["casing"] = wells["casing"].apply(lambda length: deepest if length > deepest else length)
wells["size"] = pd.cut(wells["width"], [0, 2, wells["width"].max()], labels=False)
wells["age"] = (wells["drilled_at"].max() - wells["drilled_at"]).dt.days
counts, merged = wells["town"].value_counts(), {}
for n in range(len(counts)):
    merged[counts.index[n]] = counts.index[n] if counts.values[n] > 9 else "other"
wells["town"] = wells["town"].map(merged)
X, y = wells.drop(columns="flow"), wells["flow"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
print(Ridge().fit(X_train, y_train).score(X_test, y_test))
