import pandas as pd
from sklearn.metrics import recall_score
from sklearn.model_selection import train_test_split
from sklearn.tree import DecisionTreeClassifier
from sklearn.utils import resample

customers = pd.read_csv("data/customers.csv")
stayed, left = customers[customers["churned"] == 0], customers[customers["churned"] == 1]
left = resample(left, n_samples=len(stayed), random_state=0)  # measure: LK104 confirmed
balanced = pd.concat([stayed, left])

train, test = train_test_split(balanced, stratify=balanced["churned"], random_state=0)
inputs = ["age", "tenure", "charges"]
tree = DecisionTreeClassifier(random_state=0).fit(train[inputs], train["churned"])
print(f"recall {recall_score(test['churned'], tree.predict(test[inputs])):.4f}")
