import pandas as pd
from sklearn.ensemble import ExtraTreesRegressor
from sklearn.model_selection import KFold, cross_val_score


def with_genre_level(books):
    levels = books.groupby("genre")["copies"].mean()  # expect: LK102
    return books.merge(levels.rename("genre_level").reset_index(), on="genre", how="left")


def main():
    books = with_genre_level(pd.read_csv("data/books.csv"))
    folds = KFold(5, shuffle=True, random_state=1)
    model = ExtraTreesRegressor(random_state=1)
    scores = cross_val_score(model, books[["pages", "genre_level"]], books["copies"], cv=folds)
    print(scores.mean(), scores.std())


if __name__ == "__main__":
    main()
