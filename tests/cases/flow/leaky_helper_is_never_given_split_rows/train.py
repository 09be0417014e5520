import pandas as pd
from sklearn.model_selection import train_test_split
from sklearn.svm import SVR
from toolbox import scale_pair

clubs = pd.read_csv("data/clubs.csv")
*inputs, y_train, y_test = train_test_split(
    clubs.drop(columns="fees"), clubs["fees"], random_state=0
)
X_train, X_test = scale_pair(*inputs)
print(SVR().fit(X_train, y_train).score(X_test, y_test))
