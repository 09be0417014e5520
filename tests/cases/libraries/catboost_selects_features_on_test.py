import catboost as cb
import pandas as pd
from sklearn.model_selection import train_test_split

df = pd.read_csv("loans.csv")
X, y = df.drop(columns="default"), df["default"]
X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=0)
m = cb.CatBoostClassifier()
m.select_features(X_train, y_train, eval_set=(X_test, y_test), features_for_select="0-9", num_features_to_select=3)  # expect: LK203
print(m.score(X_test, y_test))
