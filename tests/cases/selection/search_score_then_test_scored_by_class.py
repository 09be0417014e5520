import pandas as pd
from sklearn.model_selection import GridSearchCV, train_test_split
from sklearn.svm import SVC

df = pd.read_csv("data/members.csv")
X, y = df.drop(columns="lapsed"), df["lapsed"]
X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=0)
search = GridSearchCV(SVC(), {"C": [1, 10]}).fit(X_train, y_train)
print(search.best_score_)
guess = search.predict(X_test)
print("sensitivity", guess[y_test == 1].mean(), "specificity", 1 - guess[y_test == 0].mean())
