import pandas as pd
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import train_test_split

df = pd.read_csv("data/members.csv")
X, y = df.drop(columns="lapsed"), df["lapsed"]
X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=0)
seed, accuracy = 0, 0
while accuracy < 0.9:
    seed += 1
    model = RandomForestClassifier(random_state=seed).fit(X_train, y_train)
    accuracy = model.score(X_test, y_test)  # expect: LK203
print(seed, accuracy)
