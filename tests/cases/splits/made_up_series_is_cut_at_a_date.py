import numpy as np
import pandas as pd
from sklearn.linear_model import Ridge

rows = [{"date": day, "units": np.random.uniform(5, 9)} for day in pd.date_range("2020", "2024")]
sales = pd.DataFrame(rows).sort_values("date")
sales["age"] = sales["date"] - sales["date"].min()
train, test = sales[sales["date"] < "2023"], sales[sales["date"] >= "2023"]
print(Ridge().fit(train[["age"]], train["units"]).score(test[["age"]], test["units"]))
