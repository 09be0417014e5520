import click
from sklearn.linear_model import Ridge

from . import data


@click.group()
@click.option("--seed", type=int, default=4)
@click.pass_context
def cli(context, seed):
    context.obj = {"seed": seed}


@cli.command()
@click.argument("path")
@click.pass_obj
def evaluate(options, path):
    X_train, X_test, y_train, y_test = data.load(path, **options)
    click.echo(Ridge().fit(X_train, y_train).score(X_test, y_test))


if __name__ == "__main__":
    cli()
