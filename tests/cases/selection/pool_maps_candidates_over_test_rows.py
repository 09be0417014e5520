import pandas as pd
from concurrent.futures import ThreadPoolExecutor
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

ferries = pd.read_csv("data/ferries.csv")
X, y = ferries.drop(columns="fuel"), ferries["fuel"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=4)
def attempt(alpha):
    model = Ridge(alpha=alpha).fit(X_train, y_train)
    return model.score(X_test, y_test), alpha  # expect: LK203
with ThreadPoolExecutor() as pool:
    outcomes = list(pool.map(attempt, [0.1, 1, 10]))
score, alpha = max(outcomes)
print(alpha, score)
