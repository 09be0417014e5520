from sklearn.datasets import load_digits
from sklearn.decomposition import PCA
from sklearn.model_selection import train_test_split
from sklearn.naive_bayes import GaussianNB


def reduce(table):
    return PCA(10, random_state=0).fit_transform(table)  # measure: LK103 confirmed


X, y = load_digits(return_X_y=True)
X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=0)
model = GaussianNB().fit(reduce(X_train), y_train)
print(f"accuracy {model.score(reduce(X_test), y_test):.4f}")
