import pandas as pd
from etl import export, scaling
from sklearn.model_selection import train_test_split


def main():
    fish = pd.read_csv("data/fish.csv")
    scaling.standardise(fish, ["length", "girth"])
    train, test = train_test_split(fish, test_size=0.2, random_state=4)
    export.save("out", train=train, test=test)


if __name__ == "__main__":
    main()
