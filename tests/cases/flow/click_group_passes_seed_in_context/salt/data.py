import pandas as pd
from sklearn.model_selection import train_test_split


def load(path, seed=None):
    pans = pd.read_csv(path)
    return train_test_split(pans.drop(columns="harvest"), pans["harvest"], random_state=seed)
