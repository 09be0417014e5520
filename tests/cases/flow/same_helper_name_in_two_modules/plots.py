from sklearn.decomposition import PCA


def prepare(table):
    return PCA(n_components=2, random_state=0).fit_transform(table)
