"""The `leakcheck` command."""

from __future__ import annotations

import sys
from importlib import import_module

import click

from leakcheck import api
from leakcheck.config import Settings
from leakcheck.report.wording import place


class _Commands(click.Group):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if not args or args[0] not in ("check", "confirm", "server", "--help"):
            args = ["check", *args]
        return super().parse_args(ctx, args)

    def get_command(self, ctx: click.Context, name: str) -> click.Command | None:
        if name == "confirm":
            command: click.Command = import_module("leakcheck.confirm.command").confirm
            return command
        return super().get_command(ctx, name)


@click.group(cls=_Commands)
def main() -> None:
    """Find data leakage and evaluation mistakes."""


@main.command()
def server() -> None:
    """Run the language server on standard input and output."""
    import_module("leakcheck.editor.server").serve()


@main.command()
@click.argument("paths", nargs=-1)
@click.option("--format", "format_", type=click.Choice(["concise", "json"]), default="concise")
@click.option("--select", multiple=True)
@click.option("--ignore", multiple=True)
@click.option("--strict", is_flag=True)
@click.option("--no-cache", is_flag=True)
def check(
    paths: list[str],
    format_: str,
    select: list[str],
    ignore: list[str],
    strict: bool,
    no_cache: bool,
) -> None:
    """Check scripts, notebooks and folders."""
    report = api.check(paths or ["."], Settings(select=select, ignore=ignore, strict=strict))
    click.echo(import_module(f"leakcheck.report.{format_}").render(report), nl=False)
    for error in report.errors:
        click.echo(f"error: {place(error)}: {error.message}", err=True)
    sys.exit(2 if report.errors else 1 if report.findings else 0)
