import pandas as pd
from sklearn.tree import DecisionTreeClassifier
from sklearn.model_selection import train_test_split

df = pd.read_csv('hearts.csv')
y = df['ill']
df.drop('ill', axis=1)
df.head()
X_train, X_test, y_train, y_test = train_test_split(df, y, random_state=3)  # expect: LK105
t = DecisionTreeClassifier()
t.fit(X_train, y_train)
print(t.score(X_test, y_test))
