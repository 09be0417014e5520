import keras
import matplotlib.pyplot as plt
import pandas as pd
from sklearn.model_selection import train_test_split

df = pd.read_csv("data/members.csv")
X, y = df.drop(columns="lapsed"), df["lapsed"]
X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=0)
net = keras.Sequential([keras.layers.Dense(16, activation="relu"), keras.layers.Dense(1, activation="sigmoid")])
net.compile(optimizer="adam", loss="binary_crossentropy", metrics=["accuracy"])
history = net.fit(X_train, y_train, epochs=9, validation_data=(X_test, y_test)).history
plt.plot(history["val_loss"])
plt.ylim([0, max(history["val_loss"])])
print(net.evaluate(X_test, y_test))
