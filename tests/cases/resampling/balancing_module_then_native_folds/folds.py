import lightgbm as lgb
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import StratifiedKFold


def fold_scores(X, y, seed):
    for fit, out in StratifiedKFold(5, shuffle=True, random_state=seed).split(X, y):
        booster = lgb.train({"objective": "binary", "seed": seed}, lgb.Dataset(X[fit], y[fit]))
        yield roc_auc_score(y[out], booster.predict(X[out]))
