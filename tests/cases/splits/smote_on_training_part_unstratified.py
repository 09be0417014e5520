import pandas as pd
import matplotlib.pyplot as plt
from sklearn.ensemble import RandomForestClassifier
from sklearn.metrics import roc_curve
from imblearn.over_sampling import SMOTE
from sklearn.model_selection import train_test_split

df = pd.read_csv('claims.csv')
X_train, X_test, y_train, y_test = train_test_split(df.drop('Fraud', axis=1), df.Fraud, random_state=0)  # expect: LK302
Xr, yr = SMOTE(random_state=0).fit_sample(X_train, y_train)
m = RandomForestClassifier().fit(Xr, yr)
pred = m.predict(X_test)
fpr, tpr, _ = roc_curve(y_test, pred)  # expect: LK404
plt.plot(fpr, tpr)
