import pandas as pd
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import classification_report
from sklearn.model_selection import train_test_split

df = pd.read_csv('claims.csv').sample(frac=1, random_state=1)
fraud = df.loc[df.Fraud == 1]
honest = df.loc[df.Fraud == 0][:len(fraud)]
new = pd.concat([fraud, honest]).sample(frac=1, random_state=42)
X_train, X_test, y_train, y_test = train_test_split(new.drop('Fraud', axis=1), new.Fraud, random_state=42)
m = LogisticRegression().fit(X_train, y_train)
print(classification_report(y_test, m.predict(X_test)))
