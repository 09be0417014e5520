import pandas as pd
from sklearn.model_selection import train_test_split
from sklearn.svm import SVC
from sklearn.decomposition import PCA
from sklearn.metrics import accuracy_score

df = pd.read_csv('cells.csv')
pca = PCA(n_components=2)
pcs = pca.fit_transform(df.drop('bad', axis=1))  # expect: LK101
final = pd.concat([pd.DataFrame(data=pcs, columns=['pc1', 'pc2']), df[['bad']]], axis=1)
train, test = train_test_split(final, test_size=0.3, random_state=0)
m = SVC()
m.fit(train[['pc1', 'pc2']], train.bad)
print(accuracy_score(m.predict(test[['pc1', 'pc2']]), test.bad))
