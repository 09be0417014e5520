"""The `leakcheck confirm` command."""

from __future__ import annotations

import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from leakcheck.core.errors import ConfigError
from leakcheck.policy.config import Settings
from leakcheck.report.output import emit, say, warn
from leakcheck.report.overwriting import protect
from leakcheck.report.wording import printable

if TYPE_CHECKING:
    from leakcheck.confirm.harness import Progress

_FILE = click.Path(dir_okay=False, path_type=Path)
_MOST_JOBS = 4
"""No more repeats than this are run before the first look at the verdict."""
_MOST_NOTES = 8
_UNGUARDED = """\
warning: this system offers no guard; that takes Linux 5.9 or later, with seccomp's notifications.
The program will run many times. What Python and the common ML libraries write is still thrown
away, but other native code can change your files and databases, or read a stale file."""


def _interpreter(
    context: click.Context, parameter: click.Parameter, name: str | None
) -> str | None:
    if name and not (found := shutil.which(name)):
        raise click.BadParameter(f"{name} is not a program")
    return name and found and os.path.abspath(found)


class _Command(click.Command):
    """Keeps what follows `--` apart from the paths, and gives Ctrl-C its status."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        end = args.index("--") if "--" in args else len(args)
        ctx.obj = args[end + 1 :]
        try:
            return super().parse_args(ctx, args[:end])
        except click.NoSuchOption as error:
            advice = "The program's own arguments go after `--`."
            raise click.UsageError(f"{error.format_message()}\n{advice}", ctx) from None

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except KeyboardInterrupt:  # before anything was known
            sys.exit(130)


@click.command(cls=_Command)
@click.argument("paths", nargs=-1, metavar="(PATH... | -m MODULE) [-- ARGS...]")
@click.option("-m", "module", metavar="MODULE", help="Run this module, as `python -m` does.")
@click.option(
    "--format",
    "format_",
    type=click.Choice(["text", "json", "sarif", "html"]),
    default="text",
    help="The report's format; default: text.",
)
@click.option("-o", "--output", type=_FILE, help="Write the report to this file.")
@click.option("--select", multiple=True, metavar="RULES", help="Only these rules, as in LK101,LK3.")
@click.option("--ignore", multiple=True, metavar="RULES", help="Not these rules.")
@click.option("--config", type=_FILE, help="Use this configuration.")
@click.option(
    "--python",
    metavar="EXE",
    callback=_interpreter,
    help="The program's interpreter; default: the active environment's.",
)
@click.option(
    "--repeats",
    type=click.IntRange(2),
    metavar="N",
    help="Split seeds to try; default: as many as the verdict needs and the time allows.",
)
@click.option(
    "--timeout",
    type=click.FloatRange(0, 10**8, min_open=True),
    metavar="SECONDS",
    help="Time for the first run, and again for each finding; default: 600.",
)
@click.option("--group", metavar="COLUMN", help="The column of subjects, such as patient_id.")
@click.option("--time", metavar="COLUMN", help="The column of dates or times.")
@click.option("--score", metavar="NAME", help="The variable that holds the score that matters.")
@click.option(
    "--jobs",
    type=click.IntRange(1, 64),
    default=min(os.cpu_count() or 1, _MOST_JOBS),
    metavar="N",
    help=f"Passes to run at once; default: the cores, up to {_MOST_JOBS}.",
)
@click.option(
    "--allow-network", is_flag=True, help="Let every pass reach the network and local services."
)
@click.option(
    "--allow-unguarded",
    is_flag=True,
    help="Where the system offers no guard, run without asking.",
)
@click.option(
    "--allow-subprocesses",
    is_flag=True,
    help="Where the system offers no guard, let every pass start other programs.",
)
@click.pass_obj
def confirm(
    arguments: list[str],
    /,
    paths: tuple[str, ...],
    module: str | None,
    format_: str,
    output: Path | None,
    select: tuple[str, ...],
    ignore: tuple[str, ...],
    config: Path | None,
    allow_unguarded: bool,
    **given: Any,
) -> None:
    """Run a program, and measure what each finding does to its score.

    A PATH is a script, a notebook or a console script. Several are stages that run in order, and
    ARGS go to the last. The program runs several times, and what it writes is thrown away.
    Exits with 0 if the program is cleared, with 1 if a finding is confirmed or may be, and with 2
    if something could not be measured.
    """
    from leakcheck.confirm import harness, report
    from leakcheck.confirm.stages import find_program
    from leakcheck.confirm.status import exit_status

    if not (paths or module):
        raise click.UsageError("name a script, a notebook or a console script, or give -m MODULE")
    options = harness.Options(**{name: v for name, v in given.items() if v is not None})
    protect(output)
    settings = Settings(select=select, ignore=ignore, config=config, baseline=False)
    program = find_program(paths, module, arguments, options.python)
    program.may_add = _is_guarded(allow_unguarded)
    with _progress_bar() as progress:
        result = harness.confirm(program, settings, options, progress)
    result.report.sources.update(program.project.buffers)  # a console script is in no file
    warn(result.report.errors)
    _tell(program.notes)
    if result.late_failure and result.late_failure not in program.notes:
        say(printable(f"note: after its scores, {result.late_failure}"))
    emit(report.render(result, format_, program.notes), output)
    if output:
        say(report.summary(result))
    sys.exit(exit_status(result))


def _tell(notes: list[str]) -> None:
    """A missing name mostly follows from an earlier failure, so such notes come last."""
    for note in sorted(notes, key=lambda note: "NameError" in note)[:_MOST_NOTES]:
        say(printable(f"note: {note}"))
    if notes[_MOST_NOTES:]:
        say(f"note: and {len(notes) - _MOST_NOTES} more, which `--format html` or `json` lists")


def _is_guarded(allow_unguarded: bool) -> bool:
    """If it is not, go on only with the user's leave."""
    from leakcheck.confirm.workers import can_supervise

    if can_supervise():
        return True
    say(_UNGUARDED)
    can_ask = sys.stdin and sys.stdin.isatty()
    if not (allow_unguarded or can_ask and click.confirm("Run it anyway?", err=True)):
        raise ConfigError("nothing was run; --allow-unguarded runs it without asking")
    return False


@contextmanager
def _progress_bar() -> Iterator[Progress]:
    """It is first drawn once the program's own output is over, and only on a terminal."""
    bar: Any = click.progressbar(
        length=100,
        label="Measuring",
        file=sys.stderr,
        hidden=not sys.stderr.isatty(),
        show_eta=False,
    )

    def advance(share: float, news: str) -> None:
        if news:
            say(news)
        bar.update(round(share * 100) - bar.pos, "measuring")
        bar.render_progress()

    try:
        yield advance
    finally:
        if bar.current_item:
            bar.render_finish()
