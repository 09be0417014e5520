import matplotlib.pyplot as plt
import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import cross_val_score


def plot_profile(sails):
    sails = sails.sort_values("drag")
    plt.plot(sails["drag"].to_numpy())
    plt.savefig("out/profile.png")


def main():
    sails = pd.read_csv("data/sails.csv")
    plot_profile(sails)
    scores = cross_val_score(Ridge(), sails.drop(columns="drag"), sails["drag"], cv=5)
    print(scores.mean(), scores.std())


if __name__ == "__main__":
    main()
