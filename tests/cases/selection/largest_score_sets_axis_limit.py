import matplotlib.pyplot as plt
import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split

df = pd.read_csv("data/members.csv")
X, y = df.drop(columns="lapsed"), df["lapsed"]
X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=0)
models = {"logit": LogisticRegression(), "forest": RandomForestClassifier(random_state=0)}
scores = [m.fit(X_train, y_train).score(X_test, y_test) for m in models.values()]
plt.bar(list(models), scores)
plt.ylim(min(scores) - 0.05, max(scores) + 0.05)
plt.show()
