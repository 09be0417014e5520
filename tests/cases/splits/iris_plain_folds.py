import pandas as pd
from sklearn.model_selection import KFold
from sklearn.svm import SVC

from sklearn.datasets import load_iris
iris = load_iris()
df = pd.DataFrame(iris.data, columns=iris.feature_names)
df['kind'] = iris.target
X, y = df.iloc[:, :4], df['kind']
kf = KFold(n_splits=3)  # expect: LK301
for a, b in kf.split(X):
    print(SVC().fit(X.iloc[a], y.iloc[a]).score(X.iloc[b], y.iloc[b]))
