import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import cross_val_score
from sklearn.preprocessing import StandardScaler

customers = pd.read_csv("data/customers.csv")
rates = customers.groupby("postcode", as_index=False).agg(  # measure: LK102 confirmed
    rate=("upgraded", "mean")
)
customers = customers.merge(rates, on="postcode").query("age >= 18")

X = StandardScaler().fit_transform(customers[["tenure", "charges", "rate"]])
y = customers["upgraded"].to_numpy()
scores = cross_val_score(LogisticRegression(), X, y, cv=3, scoring="neg_log_loss")
print(f"log loss {-scores.mean():.4f}")
