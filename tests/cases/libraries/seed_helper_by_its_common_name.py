import pandas as pd
from accelerate.utils import set_seed
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split

set_seed(0)
df = pd.read_csv("loans.csv")
X, y = df.drop(columns="default"), df["default"]
X_train, X_test, y_train, y_test = train_test_split(X, y)
print(LogisticRegression().fit(X_train, y_train).score(X_test, y_test))
