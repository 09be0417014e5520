import pandas as pd
from sklearn.model_selection import train_test_split
from sklearn.neighbors import KNeighborsClassifier

v = pd.read_csv("data/visits.csv")
print(v.patient_id.value_counts().mean())
tr, te = train_test_split(v.index, random_state=3)  # measure: LK304 confirmed
f = [c for c in v.columns if c.startswith("marker")]
print(f"accuracy {KNeighborsClassifier(3).fit(v.loc[tr, f], v.loc[tr, 'ill']).score(v.loc[te, f], v.loc[te, 'ill']):.4f}")
