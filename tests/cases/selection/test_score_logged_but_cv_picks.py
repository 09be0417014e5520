import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import cross_val_score, train_test_split

df = pd.read_csv("data/members.csv")
X, y = df.drop(columns="lapsed"), df["lapsed"]
X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=0)
models = {"logit": LogisticRegression(), "forest": RandomForestClassifier(random_state=0)}
rows = []
for name, model in models.items():
    cv = cross_val_score(model, X_train, y_train, cv=5)
    model.fit(X_train, y_train)
    rows.append({"name": name, "cv": cv.mean(), "sd": cv.std(), "test": model.score(X_test, y_test)})
table = pd.DataFrame(rows).sort_values("cv", ascending=False)
winner = table.iloc[0]
print(winner["name"], winner["test"])
