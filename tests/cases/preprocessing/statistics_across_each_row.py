import pandas as pd
import numpy as np
from sklearn.model_selection import cross_val_score
from sklearn.naive_bayes import GaussianNB

train = pd.read_csv('bank_train.csv')
idx = train.columns.values[2:202]
for df in [train]:
    df['sum'] = df[idx].sum(axis=1)
    df['mean'] = df[idx].mean(axis=1)
    df['std'] = df[idx].std(1)
    df['top'] = np.max(df[idx].values, axis=1)
    df['med'] = df[idx].apply(lambda r: r.median(), axis=1)
X = train.drop(['ID', 'target'], axis=1)
print(cross_val_score(GaussianNB(), X, train.target, cv=5, scoring='roc_auc'))
