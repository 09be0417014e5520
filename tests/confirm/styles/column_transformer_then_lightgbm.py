import pandas as pd
from lightgbm import LGBMClassifier
from sklearn.compose import ColumnTransformer
from sklearn.impute import SimpleImputer
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import OneHotEncoder

customers = pd.read_csv("data/customers.csv")
prepare = ColumnTransformer(
    [("fill", SimpleImputer(), ["income", "tenure", "charges"]), ("plan", OneHotEncoder(), ["plan"])]
)
X = prepare.fit_transform(customers)  # measure: LK101 negligible inconclusive
y = customers["upgraded"]

X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=0)
model = LGBMClassifier(n_estimators=10, n_jobs=4, verbose=-1, random_state=0).fit(X_train, y_train)
print(f"AUC {roc_auc_score(y_test, model.predict_proba(X_test)[:, 1]):.4f}")
