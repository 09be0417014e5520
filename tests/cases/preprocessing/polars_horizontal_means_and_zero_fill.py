import polars as pl
from sklearn.linear_model import Ridge
from sklearn.model_selection import train_test_split

PROBES = ["north", "south", "east"]


def read(path):
    silos = pl.read_csv(path).fill_null(strategy="zero")
    return silos.with_columns(level=pl.mean_horizontal(PROBES), peak=pl.max_horizontal(PROBES))


def main():
    silos = read("data/silos.csv")
    print(silos.select(pl.col("level").mean()))
    train, test = train_test_split(silos, random_state=1)
    model = Ridge().fit(train.select("level", "peak"), train["spoilage"])
    print(model.score(test.select("level", "peak"), test["spoilage"]))


if __name__ == "__main__":
    main()
