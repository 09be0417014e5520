"""The `leakcheck` command."""

from __future__ import annotations

import gc
import os
import sys
from collections.abc import Collection, Mapping
from dataclasses import replace
from importlib import import_module
from pathlib import Path
from typing import Any

import click

from leakcheck import __version__
from leakcheck.core.errors import ConfigError
from leakcheck.driver import api
from leakcheck.driver.engine import Options
from leakcheck.policy.config import Settings
from leakcheck.project.results import Report
from leakcheck.report.output import complain, emit, say, warn
from leakcheck.report.overwriting import protect
from leakcheck.report.wording import counted

FORMATS = ("text", "concise", "json", "sarif", "github", "gitlab")
TRACE_FORMATS = ("text", "json", "html")
_COMMANDS = ["check", "trace", "confirm", "explain", "server"]
_FILE = click.Path(dir_okay=False, path_type=Path)
_FORMAT = "The report's format; default: text."
_AFFECTED = "Also check the programs that the files are part of; the default under pre-commit."


class _Commands(click.Group):
    """Makes `check` the default, and loads `confirm` only when it is needed."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if not args or args[0] not in (*_COMMANDS, "-h", "--help", "--version"):
            args = ["check", *args]
        return super().parse_args(ctx, args)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return _COMMANDS

    def get_command(self, ctx: click.Context, name: str) -> click.Command | None:
        if name == "confirm":
            self.add_command(import_module("leakcheck.confirm.command").confirm, name)
        return super().get_command(ctx, name)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except ConfigError as error:
            complain(str(error))
            sys.exit(2)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, message="leakcheck %(version)s")
@click.pass_context
def main(ctx: click.Context) -> None:
    """Find data leakage and evaluation mistakes in ML code, and measure what they cost.

    `leakcheck PATH...` is short for `leakcheck check PATH...`.
    """
    if ctx.invoked_subcommand not in ("check", "trace"):
        gc.enable()


@main.command()
@click.argument("paths", nargs=-1, metavar="[PATH]...")
@click.option("--format", "format_", type=click.Choice(FORMATS), default="text", help=_FORMAT)
@click.option("-o", "--output", type=_FILE, help="Write the report to this file.")
@click.option("--select", multiple=True, metavar="RULES", help="Only these rules, as in LK101,LK3.")
@click.option("--ignore", multiple=True, metavar="RULES", help="Not these rules.")
@click.option("--strict", is_flag=True, help="Show notes too, and fail on them.")
@click.option("--affected", is_flag=True, envvar="PRE_COMMIT", help=_AFFECTED)
@click.option("--fix", is_flag=True, help="Make the safe fixes.")
@click.option("--diff", is_flag=True, help="Show what --fix would change, and change nothing.")
@click.option("--unsafe-fixes", is_flag=True, help="Let --fix and --diff make unsafe fixes too.")
@click.option("--baseline", type=_FILE, help="Leave out the findings that this file lists.")
@click.option("--write-baseline", type=_FILE, help="List the present findings in this file.")
@click.option("--exit-zero", is_flag=True, help="Exit with 0 even if there are findings.")
@click.option("--no-cache", is_flag=True, help="Neither read nor write the cache.")
@click.option("--jobs", type=click.IntRange(1), metavar="N", help="Processes; default: all cores.")
@click.option("--config", type=_FILE, help="Use this configuration for every file.")
@click.option("--stdin-filename", type=_FILE, help="The file that standard input stands for.")
def check(
    paths: tuple[str, ...],
    format_: str,
    output: Path | None,
    affected: bool,
    fix: bool,
    diff: bool,
    unsafe_fixes: bool,
    baseline: Path | None,
    write_baseline: Path | None,
    exit_zero: bool,
    no_cache: bool,
    jobs: int | None,
    stdin_filename: Path | None,
    **options: Any,
) -> None:
    """Check scripts, notebooks and folders (the default command).

    PATH is "." if none is given, and "-" reads standard input. Exits with 1 if there are
    findings, and with 2 if a file could not be checked.
    """
    protect(output, "diff" if diff else "report")
    protect(write_baseline, "baseline")
    settings = Settings(baseline=False if write_baseline else baseline, **options)
    piped: dict[Path, bytes] = {}
    if "-" in paths or stdin_filename:
        if set(paths) - {"-"}:
            raise click.UsageError("give either paths or standard input, not both")
        piped = {Path(os.path.abspath(stdin_filename or "-")): sys.stdin.buffer.read()}

    how = Options(cache=not (no_cache or piped), jobs=jobs or _cores(), fixes=fix or diff)
    remembered: dict[Path, dict[str, object]] = {}

    def run(texts: Mapping[Path, str | bytes], only: Collection[Path] = ()) -> Report:
        asked: Collection[str | Path] = only or piped or paths or ["."]
        own = replace(how, affected=affected and not (only or piped))
        return api.inspect_paths(asked, settings, own, {**piped, **texts}, remembered).report

    report = run({})
    if diff or fix:
        from leakcheck.report import fixing
    if diff:
        failing = fixing.show_diff(report, run, piped, unsafe_fixes, output)
    else:
        if fix:
            report = fixing.fix(report, run, piped, unsafe_fixes)
        if write_baseline:
            _write_baseline(report, write_baseline)
        else:
            _show(report, format_, output, aside=fix and bool(piped))
        failing = bool(report.findings) and not write_baseline
    sys.exit(2 if report.errors else 1 if failing and not exit_zero else 0)


@main.command()
@click.argument("paths", nargs=-1, metavar="[PATH]...")
@click.option("--format", "format_", type=click.Choice(TRACE_FORMATS), default="text", help=_FORMAT)
@click.option("-o", "--output", type=_FILE, help="Write the report to this file.")
@click.option("--no-cache", is_flag=True, help="Neither read nor write the cache.")
@click.option("--jobs", type=click.IntRange(1), metavar="N", help="Processes; default: all cores.")
@click.option("--config", type=_FILE, help="Use this configuration for every file.")
def trace(
    paths: tuple[str, ...],
    format_: str,
    output: Path | None,
    no_cache: bool,
    jobs: int | None,
    config: Path | None,
) -> None:
    """Show how each score comes about, from its rows to its metric.

    It also shows where the analysis lost track. PATH is "." if none is given. Exits with 1 if
    there are findings, and with 2 if a file could not be checked.
    """
    from leakcheck.report.text import summary

    protect(output)
    options = Options(cache=not no_cache, jobs=jobs or _cores(), accounts=True)
    inspection = api.inspect_paths(paths or ["."], Settings(config=config), options)
    report, style = inspection.report, import_module(f"leakcheck.report.flows.{format_}")
    warn(report.errors)
    emit(style.render(inspection.accounts, report), output)
    if output:
        say(summary(report, in_trace=True))
    sys.exit(2 if report.errors else 1 if report.findings else 0)


@main.command()
@click.argument("rule", required=False)
def explain(rule: str | None) -> None:
    """Show a rule's manual page, or list the rules."""
    from leakcheck.report import manual

    emit(manual.render(rule))


@main.command()
@click.option("--stdio", is_flag=True, hidden=True, expose_value=False)  # editors may add it
def server() -> None:
    """Run the language server on standard input and output."""
    from leakcheck.editor.server import serve

    serve()


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def _show(report: Report, format_: str, output: Path | None, aside: bool) -> None:
    text = import_module(f"leakcheck.report.{format_}").render(report)
    warn(report.errors)
    if aside and not output:  # standard output carries the fixed code
        say(text.rstrip("\n"))
    else:
        emit(text, output)
    if format_ in ("concise", "github") or output:
        from leakcheck.report.text import summary

        say(summary(report))


def _write_baseline(report: Report, file: Path) -> None:
    from leakcheck.policy.baseline import render_baseline

    warn(report.errors)
    emit(render_baseline(report, file), file, "baseline")
    say(f"Wrote {counted(len(report.findings), 'finding')} to {file}.")
