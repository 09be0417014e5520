import shared


def assess(model, X, y):
    shared.scaler.fit(X)  # expect: LK103
    return model.score(shared.scaler.transform(X), y)
