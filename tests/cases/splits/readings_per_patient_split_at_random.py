import pandas as pd
from xgboost import XGBClassifier
from sklearn.model_selection import train_test_split

df = pd.read_csv('tremor.csv')
print(df.groupby('patient_id').size())
print(df['patient_id'].nunique(), 'patients')
X = df.drop(['patient_id', 'ill'], axis=1)
y = df['ill']
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=7)  # expect: LK304
m = XGBClassifier().fit(X_train, y_train)
print(m.score(X_test, y_test))
