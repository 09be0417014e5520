import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import f1_score
from sklearn.utils import resample
from sklearn.model_selection import train_test_split

df = pd.read_csv('claims.csv')
X_train, X_test, y_train, y_test = train_test_split(df.drop('Fraud', axis=1), df.Fraud, stratify=df.Fraud, random_state=27)
X = pd.concat([X_train, y_train], axis=1)
honest, fraud = X[X.Fraud == 0], X[X.Fraud == 1]
more = resample(fraud, replace=True, n_samples=len(honest), random_state=27)
up = pd.concat([honest, more])
y_train = up.Fraud
X_train = up.drop('Fraud', axis=1)
print(f1_score(y_test, LogisticRegression().fit(X_train, y_train).predict(X_test)))
