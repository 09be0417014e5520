from sklearn.decomposition import PCA

from .registry import STEPS
@STEPS.register("compress")
class Compress:
    def __init__(self, size):
        self.pca = PCA(size, random_state=0)
    def __call__(self, X):
        return self.pca.fit_transform(X)  # expect: LK101
