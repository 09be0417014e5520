import pandas as pd
import seaborn as sns
from sklearn.svm import SVC
from sklearn.model_selection import train_test_split

df = pd.read_csv('ferry_train.csv')
df['Port'] = df['Port'].fillna(df['Port'].mode()[0])
sns.countplot(df['Port'])
df['Fare'].fillna(df.Fare.mean(), inplace=True)
del df['Fare']
unwanted = ['Name', 'Port']
df.drop(columns=unwanted, inplace=True)
X_train, X_test, y_train, y_test = train_test_split(df.drop('Saved', axis=1), df.Saved, random_state=0)
print(SVC().fit(X_train, y_train).score(X_test, y_test))
