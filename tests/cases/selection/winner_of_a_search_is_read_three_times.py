import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GridSearchCV

df = pd.read_csv("loans.csv")
X, y = df.drop(columns="late"), df["late"]
search = GridSearchCV(LogisticRegression(), {"C": [0.1, 1, 10]}).fit(X, y)
results = pd.DataFrame(search.cv_results_)
print(results["mean_fit_time"].min())
print(results["mean_test_score"].max())  # expect: LK204
print(results["mean_test_score"][results["mean_test_score"].argmax()])
