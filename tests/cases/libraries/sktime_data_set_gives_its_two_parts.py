from sktime.datasets import load_arrow_head
from sktime.classification.kernel_based import RocketClassifier

X_train, y_train = load_arrow_head(split="train", return_X_y=True)
X_test, y_test = load_arrow_head(split="test", return_X_y=True)
print(RocketClassifier().fit(X_train, y_train).score(X_test, y_test))
