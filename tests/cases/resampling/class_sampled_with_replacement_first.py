import pandas as pd
from xgboost import XGBClassifier
from sklearn.model_selection import train_test_split

df = pd.read_csv('claims.csv')
n0, n1 = df.Fraud.value_counts()
c0, c1 = df[df['Fraud'] == 0], df[df['Fraud'] == 1]
c1_over = c1.sample(n0, replace=True, random_state=1)  # expect: LK104
df2 = pd.concat([c0, c1_over], axis=0)
X_train, X_test, y_train, y_test = train_test_split(df2.drop('Fraud', axis=1), df2.Fraud, random_state=1, stratify=df2.Fraud)
print(XGBClassifier().fit(X_train, y_train).score(X_test, y_test))
