import os
import pickle
from dataclasses import dataclass


@dataclass
class Places:
    filled: str = os.path.join(os.path.dirname(os.path.abspath(__file__)), "out", "filled.pkl")


def save_object(path, value):
    try:
        with open(path, "wb") as file:
            pickle.dump(obj=value, file=file)
    except OSError as error:
        raise RuntimeError(path) from error


def load_object(path):
    with open(path, "rb") as file:
        return pickle.load(file)
