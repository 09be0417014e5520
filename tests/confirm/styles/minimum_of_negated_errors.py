from sklearn.datasets import load_diabetes
from sklearn.linear_model import Ridge
from sklearn.model_selection import KFold, cross_val_score

X, y = load_diabetes(return_X_y=True)
folds = KFold(4, shuffle=True, random_state=0)
scores = [
    cross_val_score(Ridge(alpha), X, y, cv=folds, scoring="neg_mean_absolute_error").mean()
    for alpha in (0.1, 1, 10)
]
print(f"MAE {-min(scores):.4f}")  # measure: LK403 confirmed
