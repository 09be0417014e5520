import pandas as pd
from imblearn.over_sampling import SMOTE
from sklearn.model_selection import StratifiedKFold, cross_val_score
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

customers = pd.read_csv("data/customers.csv")
X, y = customers[["age", "tenure", "charges"]], customers["churned"]
X, y = SMOTE(random_state=0).fit_resample(X, y)  # measure: LK104 confirmed

model = make_pipeline(StandardScaler(), KNeighborsClassifier(3))
scores = cross_val_score(model, X, y, cv=StratifiedKFold(3, shuffle=True, random_state=0), scoring="f1")
print(f"F1 {scores.mean():.4f}")
