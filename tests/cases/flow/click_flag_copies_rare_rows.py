import click
import pandas as pd
from sklearn.model_selection import train_test_split
from sklearn.tree import DecisionTreeClassifier


@click.command()
@click.argument("source")
@click.option("--boost/--no-boost", default=False)
@click.option("--seed", default=12)
def main(source, boost, seed):
    flights = pd.read_csv(source)
    if boost:
        rare = flights[flights["diverted"] == 1]
        extra = rare.sample(n=5000, replace=True, random_state=seed)  # expect: LK104
        flights = pd.concat([flights, extra])
    X, y = flights.drop(columns="diverted"), flights["diverted"]
    X_train, X_test, y_train, y_test = train_test_split(X, y, stratify=y, random_state=seed)
    tree = DecisionTreeClassifier(random_state=seed).fit(X_train, y_train)
    click.echo(tree.score(X_test, y_test))


if __name__ == "__main__":
    main()
