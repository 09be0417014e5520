import pandas as pd
from sklearn.decomposition import PCA
from sklearn.metrics import adjusted_rand_score
from sklearn.mixture import GaussianMixture
from sklearn.preprocessing import StandardScaler


def main():
    stars = pd.read_csv("data/stars.csv")
    known = stars.pop("cluster_name")
    X = PCA(3).fit_transform(StandardScaler().fit_transform(stars))
    mixture = GaussianMixture(5, random_state=0).fit(X)
    print(mixture.score(X), mixture.bic(X))
    print(adjusted_rand_score(known, mixture.predict(X)))


if __name__ == "__main__":
    main()
