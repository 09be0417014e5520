import keras
import pandas as pd

rows = pd.read_csv("wells.csv")
network = keras.Sequential([keras.layers.Dense(1)])
network.fit(rows[["depth"]], rows["flow"])
network.save("network.keras")
