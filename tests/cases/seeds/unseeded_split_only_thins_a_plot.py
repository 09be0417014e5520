import matplotlib.pyplot as plt
import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

df = pd.read_csv("data/flats.csv")
X, y = df.drop(columns="rent"), df["rent"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
model = Ridge().fit(X_train, y_train)
print(model.score(X_test, y_test))
shown, _ = train_test_split(df, train_size=500)
plt.scatter(shown["area"], shown["rent"])
