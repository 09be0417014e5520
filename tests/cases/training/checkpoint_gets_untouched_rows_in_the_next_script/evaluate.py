import keras, numpy as np
m = keras.models.load_model("best.keras")
print(m.evaluate(np.load("final_x.npy"), np.load("final_y.npy")))
