import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.metrics import mean_absolute_error, r2_score
from sklearn.model_selection import train_test_split

METRICS = {"mae": mean_absolute_error, "r2": r2_score}
h = pd.read_csv("data/homes.csv")
h["rate"] = h.groupby("district")["price"].transform("mean")  # measure: LK101 confirmed
a, b = train_test_split(h, random_state=0)
p = Ridge().fit(a[["area", "rate"]], a.price).predict(b[["area", "rate"]])
for name, fn in METRICS.items():
    print(f"{name} {fn(b.price, p):.4f}")
