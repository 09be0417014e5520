import keras
import pandas as pd
from sklearn.model_selection import train_test_split

_, test = train_test_split(pd.read_csv("wells.csv"), random_state=0)
network = keras.models.load_model("network.keras")
print(network.evaluate(test[["depth"]], test["flow"]))  # expect: LK202
