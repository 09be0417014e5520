import pandas as pd
from sklearn.model_selection import GridSearchCV
from sklearn.svm import SVC

df = pd.read_csv("data/members.csv")
X, y = df.drop(columns="lapsed"), df["lapsed"]
search = GridSearchCV(SVC(), {"C": [1, 10]}).fit(X, y)
print(search.best_params_)
print("accuracy", search.cv_results_["mean_test_score"][search.best_index_])  # expect: LK204
