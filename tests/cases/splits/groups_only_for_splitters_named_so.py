import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import GroupKFold, KFold, cross_val_score

df = pd.read_csv("loans.csv")
X, y = df.drop(columns="late"), df["late"]
def show(cv):
    groups = df["patient"] if "Group" in type(cv).__name__ else None
    print(cross_val_score(Ridge(), X, y, cv=cv, groups=groups))
show(KFold(5, shuffle=True, random_state=0))
show(GroupKFold(5))
