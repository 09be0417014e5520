import pandas as pd
from autogluon.tabular import TabularPredictor
from sklearn.model_selection import train_test_split

train, test = train_test_split(pd.read_csv("a.csv"), random_state=0)
p = TabularPredictor(label="y").fit(train)
best = p.leaderboard(test).iloc[0]["model"]  # expect: LK203
print(p.evaluate(test, model=best))
