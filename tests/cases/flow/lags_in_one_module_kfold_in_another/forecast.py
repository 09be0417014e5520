import pandas as pd
from features import add_history
from sklearn.linear_model import Ridge
from validation import assess


def main():
    bakery = add_history(pd.read_csv("data/bakery.csv"), "loaves")
    print(assess(Ridge(), bakery.drop(columns="loaves"), bakery["loaves"]))


if __name__ == "__main__":
    main()
