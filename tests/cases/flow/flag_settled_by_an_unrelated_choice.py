import pandas as pd
from reporting import console_sink, file_sink, settings
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split
from sklearn.preprocessing import StandardScaler

quick = settings().quick
if quick:
    sink = console_sink()
else:
    sink = file_sink()

table = pd.read_csv("houses.csv")
X, y = table.drop(columns="price"), table["price"]
if not quick:
    X = StandardScaler().fit_transform(X)  # expect: LK101
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
print(Ridge().fit(X_train, y_train).score(X_test, y_test))
