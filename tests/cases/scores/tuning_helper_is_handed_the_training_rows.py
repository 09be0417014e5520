from sklearn.neighbors import KNeighborsRegressor


def tune(X_train, y_train):
    cut, best = int(len(X_train) * 0.8), 0
    for k in range(1, 30):
        model = KNeighborsRegressor(k).fit(X_train[:cut], y_train[:cut])
        score = model.score(X_train[cut:], y_train[cut:])
        if score > best:
            best = score
    print(best)
