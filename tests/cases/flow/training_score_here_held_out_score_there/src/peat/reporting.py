import json

from sklearn import metrics


def write(model, X, y, names=("r2_score", "mean_absolute_error")):
    guess = model.predict(X)
    print(json.dumps({name: getattr(metrics, name)(y, guess) for name in names}))
