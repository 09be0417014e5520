import numpy as np
import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

MOODS = {"fine": 1, "poor": -1}


def mood(text):
    words = [word.strip(".") for word in text.split()]
    return max([MOODS[word] for word in words])


reviews = pd.read_csv("reviews.csv")
reviews["digits"] = reviews["text"].apply(lambda text: sum(c.isdigit() for c in text))
reviews["loud"] = reviews["text"].apply(lambda text: np.mean([w.isupper() for w in text.split()]))
reviews["mood"] = [mood(text) for text in reviews["text"]]
reviews["stops"] = reviews["text"].apply(lambda text: sum(text.count(c) for c in "!?."))
reviews["top"] = reviews["range"].apply(lambda t: np.array(list(map(float, t.split()))).max())
X, y = reviews.drop(columns="stars"), reviews["stars"]
X_train, X_test, y_train, y_test = train_test_split(X, y, random_state=0)
print(Ridge().fit(X_train, y_train).score(X_test, y_test))
