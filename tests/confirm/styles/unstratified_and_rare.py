import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import train_test_split

customers = pd.read_csv("data/customers.csv")
train, test = train_test_split(customers, test_size=0.15, random_state=0)  # measure: LK302 confirmed
inputs = ["tenure", "charges"]
model = LogisticRegression().fit(train[inputs], train["churned"])
print(f"AUC {roc_auc_score(test['churned'], model.decision_function(test[inputs])):.4f}")
