import pandas as pd
import seaborn as sns
from sklearn.tree import DecisionTreeClassifier
from sklearn.svm import SVC
from sklearn.naive_bayes import GaussianNB
from sklearn.model_selection import train_test_split

df = pd.read_csv('seeds.csv')
X_train, X_test, y_train, y_test = train_test_split(df.drop('kind', axis=1), df.kind, random_state=7)
rows = []
for name, m in [('svm', SVC()), ('nb', GaussianNB()), ('tree', DecisionTreeClassifier())]:
    m.fit(X_train, y_train)
    rows.append([name, m.score(X_train, y_train), m.score(X_test, y_test)])
table = pd.DataFrame(rows, columns=['Model', 'Train', 'Test'])
sns.barplot(x='Test', y='Model', data=table.sort_values('Test', ascending=False))
