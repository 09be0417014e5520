import pandas as pd
from sklearn.linear_model import Ridge

sales = pd.read_csv("sales.csv")


def days_since_a_sale(units):
    gaps, last = [], 0
    for day, sold in enumerate(units):
        gaps.append(day - last)
        if sold > 0:
            last = day
    return pd.Series(gaps, index=units.index)


sales["idle"] = sales.groupby("shop")["units"].transform(days_since_a_sale)
Ridge().fit(sales[["idle"]], sales["units"])

for days in (1, 7):
    sales[f"Target_{days}"] = sales["units"].shift(-days)
left_out = ["shop"] + [name for name in sales.columns if "Target" in name]
Ridge().fit(sales[[name for name in sales.columns if name not in left_out]], sales["Target_1"])
