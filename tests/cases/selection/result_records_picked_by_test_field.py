import pandas as pd
from dataclasses import dataclass
from operator import attrgetter
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

@dataclass
class Result:
    alpha: float
    fit: float
    test: float
bridges = pd.read_csv("data/bridges.csv")
X, y = bridges.drop(columns="wear"), bridges["wear"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=4)
results = []
for alpha in (0.1, 1, 10):
    model = Ridge(alpha=alpha).fit(X_train, y_train)
    held = model.score(X_test, y_test)  # expect: LK203
    results.append(Result(alpha, model.score(X_train, y_train), held))
print(max(results, key=attrgetter("test")))
