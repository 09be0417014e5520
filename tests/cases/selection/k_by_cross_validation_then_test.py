import pandas as pd
from sklearn.model_selection import cross_val_score
from sklearn.neighbors import KNeighborsClassifier
from sklearn.model_selection import train_test_split

df = pd.read_csv('phones.csv')
X_train, X_test, y_train, y_test = train_test_split(df.drop('plan', axis=1), df.plan, random_state=4)
ks = list(range(1, 30, 2))
cv = []
for k in ks:
    cv.append(cross_val_score(KNeighborsClassifier(k), X_train, y_train, cv=10).mean())
mse = [1 - x for x in cv]
best = ks[mse.index(min(mse))]
print(best, min(mse))
print(KNeighborsClassifier(best).fit(X_train, y_train).score(X_test, y_test))
