from sklearn.preprocessing import StandardScaler


def scale_all(rows):
    return StandardScaler().fit_transform(rows)


def scale_pair(reference, other):
    scaler = StandardScaler()
    return scaler.fit_transform(reference), scaler.transform(other)
