import pandas as pd
from enum import Enum
from imblearn.over_sampling import SMOTE
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import train_test_split

class Split(Enum):
    TRAIN = "train"
    TEST = "test"
    @property
    def is_train(self):
        return self == Split.TRAIN
def finish(split, X, y):
    return SMOTE(random_state=0).fit_resample(X, y) if split.is_train else (X, y)
letters = pd.read_csv("data/letters.csv")
X, y = letters.drop(columns="answered"), letters["answered"]
X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=4)
model = LogisticRegression().fit(*finish(Split.TRAIN, X_train, y_train))
print(model.score(*finish(Split.TEST, X_test, y_test)))
