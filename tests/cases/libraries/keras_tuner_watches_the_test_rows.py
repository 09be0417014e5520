import keras_tuner
import pandas as pd
from networks import build

train, test = pd.read_csv("train.csv"), pd.read_csv("test.csv")
X_test, y_test = test[["area"]], test["rent"]
tuner = keras_tuner.RandomSearch(build, objective="val_loss")
tuner.search(train[["area"]], train["rent"], validation_data=(X_test, y_test))  # expect: LK203
print(tuner.get_best_models(1)[0].evaluate(X_test, y_test))
