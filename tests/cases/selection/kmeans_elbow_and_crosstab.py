import pandas as pd
import numpy as np
from sklearn.preprocessing import StandardScaler
from sklearn.cluster import KMeans
from sklearn.metrics import classification_report, silhouette_score

df = pd.read_csv('mall.csv')
X = StandardScaler().fit_transform(df.iloc[:, [3, 4]].values)
wcss = []
for i in range(2, 11):
    km = KMeans(i).fit(X)
    wcss.append(silhouette_score(X, km.labels_))
km = KMeans(int(np.argmax(wcss)) + 2).fit(X)
print(classification_report(df.member, km.labels_))
print(km.score(X))
