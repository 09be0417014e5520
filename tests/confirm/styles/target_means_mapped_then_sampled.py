import numpy as np
import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.metrics import mean_squared_error

homes = pd.read_csv("data/homes.csv")
district_price = homes.groupby("district")["price"].mean()  # measure: LK101 confirmed
homes["district_price"] = homes["district"].map(district_price)
homes = homes.dropna().sort_values("area").reset_index(drop=True)

train = homes.sample(frac=0.75, random_state=5)
test = homes.drop(train.index)
inputs = ["area", "distance", "district_price"]
model = Ridge().fit(train[inputs], train["price"])
mse = mean_squared_error(test["price"], model.predict(test[inputs]))
print(f"RMSE {np.sqrt(mse):.4f}")
