"""How bad a choice on held-out rows is depends on what is chosen, and on whose rows."""

import json

import pytest

START = """\
import keras
import numpy as np
from sklearn.linear_model import Lasso, Ridge
from sklearn.model_selection import KFold, train_test_split

X, y = np.load("songs.npy"), np.load("pitch.npy")
"""
BEST_OF = """\
X_train, X_{0}, y_train, y_{0} = train_test_split(X, y, random_state=0)
print(max(model.fit(X_train, y_train).score(X_{0}, y_{0}) for model in [{1}]))
"""
IN_FOLDS = """\
for kept, out in KFold(5, shuffle=True, random_state=0).split(X):
    net = keras.Sequential()
    net.fit(X[kept], y[kept], validation_data=(X[out], y[out]), callbacks=[keras.callbacks.{0}])
    {1}
    print(net.evaluate(X[out], y[out]))
"""


@pytest.mark.parametrize(
    ("program", "level"),
    [
        (BEST_OF.format("test", "Ridge(1), Ridge(2)"), "error"),
        (BEST_OF.format("test", "Ridge(), Lasso()"), "warning"),
        (BEST_OF.format("val", "Ridge(1), Ridge(2)"), "note"),
        (IN_FOLDS.format("EarlyStopping()", "pass"), "note"),
        (
            IN_FOLDS.format("ModelCheckpoint('b', save_best_only=True)", "net.load_weights('b')"),
            "warning",
        ),
    ],
)
def test_level_of_a_choice(leakcheck, write, program, level):
    write("choose.py", START + program)
    report = json.loads(leakcheck("--format", "json", "--strict", "--select", "LK203").stdout)
    assert [finding["level"] for finding in report["findings"]] == [level]
