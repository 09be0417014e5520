from loading import all_sites
from protocol import folds
from sklearn.linear_model import Ridge
from sklearn.model_selection import cross_val_score


def main():
    masts = all_sites()
    scores = cross_val_score(Ridge(), masts[["height", "coating"]], masts["corrosion"], cv=folds())
    print(scores.mean(), scores.std())


if __name__ == "__main__":
    main()
