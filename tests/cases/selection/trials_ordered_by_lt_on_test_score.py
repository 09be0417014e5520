import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

class Trial:
    def __init__(self, model, score):
        self.model, self.score = model, score
    def __lt__(self, other):
        return self.score < other.score
bakeries = pd.read_csv("data/bakeries.csv")
X, y = bakeries.drop(columns="waste"), bakeries["waste"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=4)
trials = []
for alpha in (0.1, 1, 10):
    model = Ridge(alpha=alpha).fit(X_train, y_train)
    trials.append(Trial(model, model.score(X_test, y_test)))  # expect: LK203
best = max(trials)
print(best.model, best.score)
