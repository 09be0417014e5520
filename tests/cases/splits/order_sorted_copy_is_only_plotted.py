import matplotlib.pyplot as plt
import pandas as pd
from sklearn.linear_model import Ridge
from sklearn.model_selection import cross_val_score


def chart(pumpkins):
    pumpkins = pumpkins.sort_values("mass")
    plt.plot(pumpkins["girth"], pumpkins["mass"])


def main():
    pumpkins = pd.read_csv("data/pumpkins.csv")
    chart(pumpkins)
    pumpkins.sort_values("girth")
    scores = cross_val_score(Ridge(), pumpkins[["girth", "height"]], pumpkins["mass"], cv=5)  # expect-note: LK301
    print(scores.mean(), scores.std())


if __name__ == "__main__":
    main()
