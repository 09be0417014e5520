import pandas as pd
import matplotlib.pyplot as plt
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC
from sklearn.decomposition import PCA
from sklearn.model_selection import train_test_split

df = pd.read_csv('moths.csv')
X = StandardScaler().fit_transform(df.drop('kind', axis=1))
Z = PCA(2).fit_transform(X)
plt.scatter(Z[:, 0], Z[:, 1], c=df.kind)
df = pd.read_csv('beetles.csv')
X = df.drop('kind', axis=1)
X_train, X_test, y_train, y_test = train_test_split(X, df.kind, random_state=4)
model = SVC().fit(X_train, y_train)
print(model.score(X_test, y_test))
