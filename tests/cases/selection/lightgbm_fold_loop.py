import pandas as pd
import numpy as np
import lightgbm as lgb
from sklearn.model_selection import StratifiedKFold
from sklearn.metrics import roc_auc_score

train = pd.read_csv('bank_train.csv')
test = pd.read_csv('bank_test.csv')
feats = [c for c in train.columns if c not in ['ID', 'target']]
target = train['target']
oof, preds = np.zeros(len(train)), np.zeros(len(test))
folds = StratifiedKFold(5, shuffle=True, random_state=15)
for n, (trn_idx, val_idx) in enumerate(folds.split(train.values, target.values)):
    trn = lgb.Dataset(train.iloc[trn_idx][feats], label=target.iloc[trn_idx])
    val = lgb.Dataset(train.iloc[val_idx][feats], label=target.iloc[val_idx])
    clf = lgb.train({'objective': 'binary'}, trn, 9000, valid_sets=[trn, val], early_stopping_rounds=100)
    oof[val_idx] = clf.predict(train.iloc[val_idx][feats], num_iteration=clf.best_iteration)
    preds += clf.predict(test[feats]) / folds.n_splits
print(roc_auc_score(target, oof))
