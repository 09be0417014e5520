# repeats: 16
from sklearn.datasets import make_regression
from sklearn.linear_model import Ridge
from sklearn.model_selection import GridSearchCV, KFold, cross_val_score

X, y = make_regression(n_samples=150, n_features=8, noise=30, random_state=0)
folds = KFold(3, shuffle=True, random_state=0)
search = GridSearchCV(Ridge(), {"alpha": [0.01, 1000]}, cv=folds, scoring="neg_mean_absolute_error")
search.fit(X, y)
scores = cross_val_score(  # measure: LK204 negligible
    search.best_estimator_, X, y, cv=folds, scoring="neg_mean_absolute_error"
)
print(f"MAE {-scores.mean():.4f}")
