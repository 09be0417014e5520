import numpy as np
import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

df = pd.read_csv("data/members.csv")
X, y = df.drop(columns="lapsed"), df["lapsed"]
X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=0)
scores = []
for seed in range(10):
    model = RandomForestClassifier(random_state=seed).fit(X_train, y_train)
    scores.append(model.score(X_test, y_test))
print(f"{np.mean(scores):.3f} (from {min(scores):.3f} to {max(scores):.3f})")
