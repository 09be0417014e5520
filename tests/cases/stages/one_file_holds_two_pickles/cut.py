import pickle
import pandas as pd
from sklearn.model_selection import train_test_split

train, test = train_test_split(pd.read_csv("wells.csv"), random_state=0)
with open("parts.pkl", "wb") as file:
    pickle.dump(train, file)
    pickle.dump(test, file)
