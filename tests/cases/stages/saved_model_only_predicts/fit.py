import joblib
import pandas as pd
from sklearn.svm import SVC

rows = pd.read_csv("train.csv")
model = SVC().fit(rows[["ph"]], rows["safe"])
print(model.score(rows[["ph"]], rows["safe"]))  # expect: LK201
joblib.dump(model, "svc.joblib")
