import pickle
from sklearn.linear_model import Ridge

with open("parts.pkl", "rb") as file:
    first, second = pickle.load(file), pickle.load(file)
print(Ridge().fit(first[["depth"]], first["flow"]).score(second[["depth"]], second["flow"]))
